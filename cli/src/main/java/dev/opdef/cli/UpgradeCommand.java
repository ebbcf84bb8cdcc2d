package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.Value;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** {@code opdef upgrade}: text of an earlier version of a dialect, in today's spelling. */
final class UpgradeCommand implements Command {
  @Override
  public String name() {
    return "upgrade";
  }

  @Override
  public String summary() {
    return "Rewrite text of an earlier version of a dialect in today's spelling.";
  }

  @Override
  public Action declare(Options options) {
    Batch batch =
        Batch.reading(
            options,
            given -> given.withUpgrading(true).withUnregistered(true).withVerification(true));
    return streams ->
        batch.run(
            streams,
            ".mlir",
            (chunk, remarks, out) -> {
              Operation root = chunk.parse();
              remarkOnUnknownDialects(root, remarks);
              PrintOptions printing = batch.text().printing();
              boolean located = statesLocations(root, chunk.source().name());
              (located ? printing.withDebugInfo(true) : printing).print(root, out);
              out.write('\n');
            });
  }

  /** Names each dialect that has ops which no declaration covers, at the first of them. */
  private static void remarkOnUnknownDialects(Operation root, Consumer<Diagnostic> remarks) {
    Set<String> named = new HashSet<>();
    root.walk(
        op -> {
          OpDefinition kind = op.definition();
          if (!kind.isRegistered() && named.add(kind.dialect())) {
            String message =
                "the unregistered ops of '%s', such as '%s', are kept as they are, and not checked"
                    .formatted(kind.dialect(), kind.name());
            remarks.accept(new Diagnostic(Severity.REMARK, op.location(), message, List.of()));
          }
        });
  }

  /** Where the text states no location, the parser gives the place in the file. */
  private static boolean statesLocations(Operation root, String file) {
    Predicate<Location> isStated =
        location -> !(location instanceof FileLocation place && place.file().equals(file));
    return Operations.walk(
            root, op -> locationsOf(op).anyMatch(isStated) ? WalkStep.STOP : WalkStep.ENTER)
        .isPresent();
  }

  private static Stream<Location> locationsOf(Operation op) {
    Stream<Location> ofArguments =
        op.regions().stream()
            .flatMap(region -> region.blocks().stream())
            .flatMap(block -> block.arguments().stream())
            .map(Value::location);
    return Stream.concat(Stream.of(op.location()), ofArguments);
  }
}
