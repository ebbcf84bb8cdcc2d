package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.cli.io.Destination;
import dev.opdef.cli.io.Source;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.DiagnosticRenderer;
import dev.opdef.tools.IrdlExporter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code opdef export-irdl}: describes a dialect for {@code mlir-opt --irdl-file}. */
final class ExportIrdlCommand implements Command {
  @Override
  public String name() {
    return "export-irdl";
  }

  @Override
  public String summary() {
    return "Write a dialect as IRDL, which native MLIR can load.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> name = options.operands("DIALECT", "1", "The dialect to export.");
    Supplier<Optional<Path>> output =
        options.file("o", "Write here instead of to standard output.");
    Supplier<Optional<String>> ir =
        options.value(
            "ir", "FILE", "Instead, rewrite this MLIR text so that the exported dialect reads it.");
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      Context context = DialectLoader.context(dialects);
      IrdlExporter exporter = exporter(context, name.get().get(0));
      Optional<String> text =
          ir.get().isEmpty()
              ? Optional.of(exporter.dialectText())
              : parse(context, Source.read(ir.get().get(), streams), streams)
                  .map(exporter::programText);
      return text.isPresent()
          && Destination.write(
              output.get(),
              streams,
              out -> {
                out.write(text.get().getBytes(StandardCharsets.UTF_8));
                return true;
              });
    };
  }

  private static IrdlExporter exporter(Context context, String dialect) {
    try {
      return IrdlExporter.of(context, dialect);
    } catch (NoSuchElementException unknown) {
      throw CommandException.badCall(String.valueOf(unknown.getMessage()));
    } catch (IllegalArgumentException inexpressible) {
      throw CommandException.failure(String.valueOf(inexpressible.getMessage()));
    }
  }

  /** Leaves verifying to native MLIR, whose verdict is what the user is after. */
  private static Optional<Operation> parse(Context context, Source source, Streams streams) {
    byte[] bytes = source.bytes();
    try {
      return Optional.of(
          context.parse(
              source.name(), bytes, 0, bytes.length, ParseOptions.DEFAULT.withVerification(false)));
    } catch (DiagnosticException e) {
      DiagnosticRenderer renderer = new DiagnosticRenderer(source.name(), bytes);
      e.diagnostics().forEach(diagnostic -> streams.err().print(renderer.render(diagnostic)));
      return Optional.empty();
    }
  }
}
