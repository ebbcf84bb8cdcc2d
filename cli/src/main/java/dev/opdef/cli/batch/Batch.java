package dev.opdef.cli.batch;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.cli.io.Destination;
import dev.opdef.cli.io.Source;
import dev.opdef.ir.Context;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.DiagnosticRenderer;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The options that say what is read and where it goes, and the loop over files and chunks. */
public final class Batch {
  /** The line that separates chunks, unless the user names another. */
  public static final String SPLIT_MARKER = "// -----";

  private static final String ONLY_EXPECTED = "only-expected";

  private final Supplier<List<String>> files;
  private final Supplier<Optional<Path>> outputFile;
  private final Supplier<Optional<Path>> outputFolder;
  private final Supplier<Optional<String>> inputMarker;
  private final Supplier<Optional<String>> outputMarker;
  private final Supplier<Optional<String>> verifyDiagnostics;
  private final String defaultOutputMarker;
  private final TextOptions text;
  private final UnaryOperator<ParseOptions> reading;
  private final ClassLoader dialects;
  private @Nullable Context context;

  /** What a command does to one chunk. */
  @FunctionalInterface
  public interface Conversion {
    /**
     * Writes the result, or else throws before it has written anything.
     *
     * @param remarks takes the diagnostics that are no reason to stop
     * @throws DiagnosticException if the chunk is refused
     */
    void convert(Chunk chunk, Consumer<Diagnostic> remarks, OutputStream out) throws IOException;
  }

  /** Declares the options. */
  public Batch(Options options, String defaultOutputMarker) {
    this(options, defaultOutputMarker, /* printsIr= */ true, UnaryOperator.identity());
  }

  /** Declares the options of a command whose output is no IR. */
  public static Batch printingNoIr(Options options) {
    return new Batch(options, SPLIT_MARKER, /* printsIr= */ false, UnaryOperator.identity());
  }

  /** Declares the options of a command that reads text in a way of its own. */
  public static Batch reading(Options options, UnaryOperator<ParseOptions> way) {
    return new Batch(options, SPLIT_MARKER, /* printsIr= */ true, way);
  }

  private Batch(
      Options options,
      String defaultOutputMarker,
      boolean printsIr,
      UnaryOperator<ParseOptions> reading) {
    this.reading = reading;
    this.defaultOutputMarker = defaultOutputMarker;
    files = options.operands("FILE", "0..*", "The input; none or - is standard input.");
    outputFile = options.file("o", "Write here instead of to standard output.");
    outputFolder =
        options.folder("output-dir", "Take many inputs, and write a file for each here.");
    inputMarker =
        options.flagOrValue(
            "split-input-file",
            "MARKER",
            "Cut the input at each '// -----' and take the chunks one by one.");
    outputMarker =
        options.value("output-split-marker", "MARKER", "The line to write between chunks.");
    verifyDiagnostics =
        options.flagOrValue(
            "verify-diagnostics",
            "all|" + ONLY_EXPECTED,
            "Succeed if the diagnostics are those that the expected-error comments announce.");
    text = new TextOptions(options, printsIr);
    dialects = options.dialectPath();
  }

  /** How text is to be read and written. */
  public TextOptions text() {
    return text;
  }

  /** The loader of the installed dialects and of those in {@code --dialect-path}. */
  public ClassLoader dialects() {
    return dialects;
  }

  /** The context of those dialects. */
  public Context context() {
    if (context == null) {
      context = DialectLoader.context(dialects);
    }
    return context;
  }

  /** Returns the module in a chunk, if its input is a SPIR-V binary. */
  public Optional<SpirvModuleOp> readSpirv(Chunk chunk, Consumer<Diagnostic> remarks) {
    Source source = chunk.source();
    if (!SpirvInput.isBinary(source)) {
      return Optional.empty();
    } else if (splits()) {
      throw CommandException.badCall("--split-input-file cannot cut a binary");
    }
    return Optional.of(SpirvBinary.deserialize(context(), source.name(), source.bytes(), remarks));
  }

  /** Whether there is one chunk in all. */
  public boolean isSingle() {
    return !splits() && outputFolder.get().isEmpty();
  }

  /** Whether the result goes to standard output. */
  public boolean writesToStandardOutput() {
    return outputFolder.get().isEmpty() && Destination.isStandardOutput(outputFile.get());
  }

  /** Whether the input is to be cut into chunks. */
  public boolean splits() {
    return inputMarker.get().isPresent();
  }

  /**
   * Converts every input, and returns whether all went well.
   *
   * @param extension that of the files in {@code --output-dir}
   */
  public boolean run(Streams streams, String extension, Conversion conversion) throws IOException {
    String mode = verifyDiagnostics.get().orElse("");
    if (!List.of("", "all", ONLY_EXPECTED).contains(mode)) {
      throw CommandException.badCall(
          "--verify-diagnostics takes 'all' or '" + ONLY_EXPECTED + "', not '" + mode + "'");
    }
    List<String> inputs = files.get().isEmpty() ? List.of(Source.STANDARD_INPUT) : files.get();
    Optional<Path> folder = outputFolder.get();
    if (folder.isPresent()) {
      return runInto(folder.get(), targets(inputs, folder.get(), extension), streams, conversion);
    }
    if (inputs.size() > 1) {
      throw CommandException.badCall("more than one input needs --output-dir");
    }
    Source source = Source.read(inputs.get(0), streams);
    return Destination.write(
        outputFile.get(), streams, out -> convert(source, conversion, out, streams));
  }

  /** The input for each output file. */
  private Map<Path, String> targets(List<String> inputs, Path folder, String extension) {
    if (outputFile.get().isPresent()) {
      throw CommandException.badCall("give -o or --output-dir, not both");
    }
    if (inputs.contains(Source.STANDARD_INPUT)) {
      throw CommandException.badCall("--output-dir needs input files, whose names it uses");
    }
    Map<Path, String> targets = new LinkedHashMap<>();
    for (String input : inputs) {
      String name = Objects.toString(Path.of(input).getFileName(), "");
      int dot = name.lastIndexOf('.');
      Path target = folder.resolve((dot > 0 ? name.substring(0, dot) : name) + extension);
      String rival = targets.put(target, input);
      if (rival != null && !rival.equals(input)) {
        throw CommandException.badCall(
            "'" + rival + "' and '" + input + "' would both be written to '" + target + "'");
      }
    }
    return targets;
  }

  private boolean runInto(
      Path folder, Map<Path, String> targets, Streams streams, Conversion conversion) {
    Destination.createFolder(folder);
    boolean succeeded = true;
    int bugs = 0;
    for (Map.Entry<Path, String> target : targets.entrySet()) {
      try {
        Source source = Source.read(target.getValue(), streams);
        succeeded &=
            Destination.write(target.getKey(), out -> convert(source, conversion, out, streams));
      } catch (CommandException e) {
        streams.error(e.getMessage());
        succeeded = false;
      } catch (RuntimeException fault) {
        if (CommandException.isFailureToLoad(fault)) {
          streams.error(String.valueOf(fault.getMessage()));
          succeeded = false;
        } else {
          streams.bug("'" + target.getValue() + "'", fault);
          bugs++;
        }
      }
    }
    if (bugs > 0) {
      throw CommandException.internal("internal errors on " + bugs + " of the inputs");
    }
    return succeeded;
  }

  private boolean convert(Source source, Conversion conversion, OutputStream out, Streams streams)
      throws IOException {
    DiagnosticRenderer renderer = new DiagnosticRenderer(source.name(), source.bytes());
    Consumer<Diagnostic> show = diagnostic -> streams.err().print(renderer.render(diagnostic));
    ParseOptions parsing = reading.apply(text.parsing()).withWarnings(show);
    Chunk whole = Chunk.whole(source, source.parts(context(), parsing));
    List<Chunk> chunks = List.of(whole);
    if (splits()) {
      String marker = inputMarker.get().filter(given -> !given.isEmpty()).orElse(SPLIT_MARKER);
      chunks = whole.split(marker, renderer::locate, show);
    }

    Optional<String> mode = verifyDiagnostics.get();
    if (mode.isEmpty()) {
      return convert(chunks, conversion, show, out);
    }
    Expectations expectations = new Expectations(source, mode.get().equals(ONLY_EXPECTED), show);
    convert(chunks, conversion, expectations::check, out);
    return expectations.finish();
  }

  private boolean convert(
      List<Chunk> chunks, Conversion conversion, Consumer<Diagnostic> report, OutputStream out)
      throws IOException {
    String separator = outputMarker.get().orElse(defaultOutputMarker) + "\n";
    boolean succeeded = true;
    for (int i = 0; i < chunks.size(); i++) {
      if (i > 0) {
        out.write(separator.getBytes(StandardCharsets.UTF_8));
      }
      try {
        conversion.convert(chunks.get(i), report, out);
      } catch (DiagnosticException e) {
        e.diagnostics().forEach(report);
        succeeded = false;
      }
    }
    return succeeded;
  }
}
