package dev.opdef.ir.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.internal.IsolatedOps;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Runs a driver in an op and in each isolated op inside it, the large ones side by side. */
final class Scopes {
  /** What has come of some scopes. */
  private record Report(boolean changed, Set<Diagnostic> warnings) {}

  private final RuleBook book;
  private final boolean erasesBlocks;

  Scopes(RuleBook book, boolean erasesBlocks) {
    this.book = book;
    this.erasesBlocks = erasesBlocks;
  }

  /** Rewrites all inside an op, and returns the warnings. */
  List<Diagnostic> run(Operation root) {
    Set<Diagnostic> warnings = new LinkedHashSet<>();
    run(root, warnings);
    return List.copyOf(warnings);
  }

  private boolean run(Operation root, Set<Diagnostic> warnings) {
    Driver driver = new Driver(root, book, erasesBlocks);
    boolean changed = driver.run();
    // What has changed inside an isolated op may matter to the rules for that op.
    while (runEach(driver.scopes(), warnings)) {
      changed = true;
      if (!driver.run()) {
        break;
      }
    }
    warnings.addAll(driver.warnings());
    return changed;
  }

  private boolean runEach(List<Operation> scopes, Set<Diagnostic> warnings) {
    List<Report> reports =
        IsolatedOps.areMuchWork(scopes) && IsolatedOps.areUnwatched(scopes)
            ? IsolatedOps.mapShares(scopes, this::report)
            : List.of(report(scopes));
    boolean changed = false;
    for (Report report : reports) {
      changed |= report.changed();
      warnings.addAll(report.warnings());
    }
    return changed;
  }

  private Report report(List<Operation> scopes) {
    Set<Diagnostic> warnings = new LinkedHashSet<>();
    boolean changed = false;
    for (Operation scope : scopes) {
      changed |= run(scope, warnings);
    }
    return new Report(changed, warnings);
  }
}
