package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.text.parse.Source;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads and verifies the parts of one file.
 *
 * <p>A file may come from another version of MLIR, whose standard dialects have other ops,
 * attributes and rules. Whoever allows unregistered dialects can open its generic form without
 * them, and must not lose that because they happen to be installed.
 */
public final class PartReader implements Context.Parts {
  private final Catalog catalog;
  private final Source file;
  private final ParseOptions options;

  public PartReader(Catalog catalog, Source file, ParseOptions options) {
    this.catalog = catalog;
    this.file = file;
    this.options = options;
  }

  @Override
  public Operation parse(int from, int to) {
    Objects.checkFromToIndex(from, to, file.bytes().length);
    FileParser parser = new FileParser(catalog, file, from, to, options);
    Operation top;
    try {
      top = parser.parse();
    } catch (DiagnosticException refusal) {
      return withoutStandardDialects(from, to, refusal.diagnostics()).orElseThrow(() -> refusal);
    }
    boolean hasSecondChance = options.allowsUnregistered() && parser.metGenericStandardOp();
    List<Diagnostic> errors = options.verifies() || hasSecondChance ? top.verify() : List.of();
    if (errors.isEmpty()) {
      return top;
    }
    Optional<Operation> unregistered =
        hasSecondChance ? withoutStandardDialects(from, to, errors) : Optional.empty();
    if (unregistered.isEmpty() && options.verifies()) {
      throw new DiagnosticException(errors);
    }
    return unregistered.orElse(top);
  }

  /** Returns the part as it reads without the standard dialects, if it is valid so. */
  private Optional<Operation> withoutStandardDialects(int from, int to, List<Diagnostic> errors) {
    if (!options.allowsUnregistered() || catalog.withoutStandard() == catalog) {
      return Optional.empty();
    }
    Operation top;
    try {
      top = new FileParser(catalog.withoutStandard(), file, from, to, options).parse();
    } catch (DiagnosticException refusedEitherWay) {
      return Optional.empty();
    }
    if (!top.verify().isEmpty()) {
      return Optional.empty();
    }
    Diagnostic first = errors.get(0);
    String outcome = "all ops of the standard dialects are kept unregistered, because of this: ";
    options.warnings().accept(Diagnostic.warning(first.location(), outcome + first.message()));
    return Optional.of(top);
  }
}
