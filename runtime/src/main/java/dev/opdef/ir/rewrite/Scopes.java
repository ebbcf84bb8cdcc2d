package dev.opdef.ir.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Watch;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.verify.Verifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a driver in an op and in each isolated op inside it, the large ones side by side. */
final class Scopes {

  /** What has come of one scope. A failure is kept, so that the first in the text is reported. */
  private record Report(
      boolean changed, List<Diagnostic> warnings, @Nullable DiagnosticException failure) {}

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
    if (scopes.isEmpty()) {
      return false;
    }
    IntStream positions = IntStream.range(0, scopes.size());
    boolean changed = false;
    for (Report report :
        (isMuchWork(scopes) ? positions.parallel() : positions)
            .mapToObj(position -> report(scopes.get(position)))
            .toList()) {
      if (report.failure() != null) {
        throw report.failure();
      }
      changed |= report.changed();
      warnings.addAll(report.warnings());
    }
    return changed;
  }

  private Report report(Operation scope) {
    Set<Diagnostic> warnings = new LinkedHashSet<>();
    try {
      return new Report(run(scope, warnings), List.copyOf(warnings), null);
    } catch (DiagnosticException failure) {
      return new Report(true, List.of(), failure);
    }
  }

  /** A listener of the caller's is told from one thread only. */
  private static boolean isMuchWork(List<Operation> scopes) {
    return Verifier.isMuchWork(scopes) && !Watch.covers(scopes.get(0));
  }
}
