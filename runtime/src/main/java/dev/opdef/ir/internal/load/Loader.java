package dev.opdef.ir.internal.load;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import dev.opdef.ir.location.Location;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file or a part of one, supplies its module, and verifies it.
 *
 * <p>A file may come from another version of MLIR, whose standard dialects have other ops,
 * attributes and rules. Whoever allows unregistered dialects can open its generic form without
 * them, and must not lose that because they happen to be installed.
 */
public abstract class Loader {
  private static final String MODULE = "builtin.module";

  private final Catalog catalog;
  private final ParseOptions options;
  private final Location start;

  /** The dialects of the ops that the last reading could have taken without their definitions. */
  private Set<String> genericDialects = Set.of();

  /**
   * What a file has beside its ops.
   *
   * @param genericDialects the dialects of the ops that can be read without their definitions
   */
  public record Findings(List<ExternalResource> resources, Set<String> genericDialects) {}

  /** Makes a loader whose supplied module stands at {@code start}. */
  protected Loader(Catalog catalog, ParseOptions options, Location start) {
    this.catalog = catalog;
    this.options = options;
    this.start = start;
  }

  /**
   * Reads the ops at the top into a block. It may be called again, with other dialects.
   *
   * @param earlier what they have retired, if this is an upgrade
   */
  protected abstract Findings readInto(
      Block block, Catalog dialects, @Nullable EarlierDialects earlier);

  /** Returns the op at the top. */
  public final Operation load() {
    Operation top;
    try {
      top = read(catalog);
    } catch (DiagnosticException refusal) {
      return withoutStandardDialects(refusal.diagnostics()).orElseThrow(() -> refusal);
    }
    boolean hasSecondChance = options.allowsUnregistered() && metGenericStandardOp();
    List<Diagnostic> errors = options.verifies() || hasSecondChance ? top.verify() : List.of();
    if (errors.isEmpty()) {
      return top;
    }
    Optional<Operation> unregistered =
        hasSecondChance ? withoutStandardDialects(errors) : Optional.empty();
    if (unregistered.isEmpty() && options.verifies()) {
      throw new DiagnosticException(errors);
    }
    return unregistered.orElse(top);
  }

  private boolean metGenericStandardOp() {
    for (String dialect : genericDialects) {
      if (catalog.isStandard(dialect)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the file as it reads without the standard dialects, if it is valid so. */
  private Optional<Operation> withoutStandardDialects(List<Diagnostic> errors) {
    if (!options.allowsUnregistered() || catalog.withoutStandard() == catalog) {
      return Optional.empty();
    }
    Operation top;
    try {
      top = read(catalog.withoutStandard());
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

  private Operation read(Catalog dialects) {
    OpDefinition module = options.implicitModule() ? moduleDefinition(dialects) : null;
    Block block = new Block();
    EarlierDialects earlier =
        options.upgrades() ? new EarlierDialects(dialects, options::appliesForm) : null;
    Findings findings = readInto(block, dialects, earlier);
    genericDialects = findings.genericDialects();
    Operation first = block.firstOp().orElse(null);
    Operation top;
    if (first != null
        && block.size() == 1
        && block.arguments().isEmpty()
        && (module == null || first.definition() == module)) {
      first.detach();
      top = first;
    } else if (module != null) {
      OperationState state = new OperationState(module, start);
      state.addRegion().append(block);
      top = state.create();
    } else {
      String message = "source must contain a single top-level operation, found: " + block.size();
      throw new DiagnosticException(Diagnostic.error(start, message));
    }
    if (earlier != null) {
      top = upgraded(top, earlier);
    }
    ForeignResources.attach(findings.resources(), top);
    return top;
  }

  /** The op at the top may be rebuilt too, and so needs a block for the time. */
  private Operation upgraded(Operation top, EarlierDialects dialects) {
    Block around = new Block();
    around.append(top);
    dialects.upgrade(around, options.verifies());
    if (around.size() != 1) {
      throw Diagnostics.of(top).error("becomes " + around.size() + " ops, and so needs a module");
    }
    Operation todays = around.firstOp().orElseThrow();
    todays.detach();
    return todays;
  }

  private static OpDefinition moduleDefinition(Catalog dialects) {
    OpDefinition module = dialects.op(MODULE);
    if (module == null) {
      throw new IllegalStateException(
          "this context has no '"
              + MODULE
              + "' to put ops in: it comes with opdef-ops-core. "
              + Catalog.PROCESSOR_HINT);
    }
    return module;
  }
}
