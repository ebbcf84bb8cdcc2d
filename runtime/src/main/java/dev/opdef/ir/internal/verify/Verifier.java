package dev.opdef.ir.internal.verify;

import static dev.opdef.ir.AbstractOperation.after;
import static dev.opdef.ir.AbstractOperation.firstIn;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.IsolatedOps;
import dev.opdef.ir.internal.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * Verifies IR in MLIR's order. The first error ends the check of the isolated op that holds it, so
 * each function reports at most one, and no op around an invalid one is checked further.
 *
 * <p>The isolated ops of a large module are checked in parallel, as in MLIR.
 */
public final class Verifier {
  /** What one thread has found in its part of the isolated ops. */
  private record Share(List<Diagnostic> errors, SymbolTables tables) {}

  private final SymbolTables tables;
  private final UseChecker uses = new UseChecker();

  private Verifier(SymbolTables tables) {
    this.tables = tables;
  }

  /** Returns the errors in an op and all inside it. */
  public static List<Diagnostic> verify(Operation op) {
    return new Verifier(new SymbolTables()).verifyScope((AbstractOperation) op, 0);
  }

  /**
   * Checks an op that a builder has just made, whose nested ops were checked when they were made.
   * Symbols that it names may not exist yet.
   *
   * @throws DiagnosticException if the op is not valid
   */
  public static void verifyNew(Operation built) {
    AbstractOperation op = (AbstractOperation) built;
    Diagnostics out = Diagnostics.of(op);
    OwnChecks.verify(op, out);
    if (!op.regions().isEmpty()) {
      Structure.verifyRegions(op);
      for (Region region : op.regions()) {
        for (Block block : region.blocks()) {
          Structure.verifyEnd(block, op);
        }
      }
      if (op.has(SymbolTable.class)) {
        SymbolTables.verifyNames(op);
      }
    }
    OwnChecks.verifyRegions(op, out);
  }

  /** Checks what an op's declaration says of it, apart from its regions and its symbols. */
  public static void verifyAlone(Operation op) {
    OwnChecks.verify((AbstractOperation) op, Diagnostics.of(op));
  }

  private List<Diagnostic> verifyScope(AbstractOperation root, int depth) {
    try {
      UseChecker.requireNoErasedOperand(root);
      verifyOp(root, depth);
      uses.requireDominance();
      return List.of();
    } catch (DiagnosticException e) {
      return e.diagnostics();
    }
  }

  private void verifyOp(AbstractOperation op, int depth) {
    Diagnostics out = Diagnostics.of(op);
    Structure.verifyHeights(op, out);
    OwnChecks.verify(op, out);
    if (!op.regions().isEmpty()) {
      verifyInside(op, depth + 1);
    }
    OwnChecks.verifyRegions(op, out);
  }

  private void verifyInside(AbstractOperation op, int depth) {
    Limits.checkRegionDepth(op, depth);
    Structure.verifyRegions(op);
    List<AbstractOperation> isolated = new ArrayList<>();
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        verifyOps(block, depth, isolated);
        Structure.verifyEnd(block, op);
      }
    }
    List<Diagnostic> errors =
        IsolatedOps.areMuchWork(isolated)
            ? verifyInParallel(isolated, depth)
            : verifyEach(isolated, depth, tables);
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    if (op.has(IsolatedFromAbove.class)) {
      uses.requireIsolation();
    }
    if (op.has(SymbolTable.class)) {
      SymbolTables.verifyNames(op);
      tables.verifyUses(op);
    }
  }

  private static List<Diagnostic> verifyEach(
      List<AbstractOperation> isolated, int depth, SymbolTables tables) {
    List<Diagnostic> errors = new ArrayList<>();
    for (AbstractOperation each : isolated) {
      errors.addAll(new Verifier(tables).verifyScope(each, depth));
    }
    return errors;
  }

  /** Gives the errors that {@link #verifyEach} would, in the same order. */
  private List<Diagnostic> verifyInParallel(List<AbstractOperation> isolated, int depth) {
    List<Diagnostic> errors = new ArrayList<>();
    for (Share share : IsolatedOps.mapShares(isolated, ops -> verifyShare(ops, depth))) {
      errors.addAll(share.errors());
      tables.addUsesOf(share.tables());
    }
    return errors;
  }

  private static Share verifyShare(List<AbstractOperation> ops, int depth) {
    SymbolTables tables = new SymbolTables();
    return new Share(verifyEach(ops, depth, tables), tables);
  }

  private void verifyOps(Block block, int depth, List<AbstractOperation> isolated) {
    for (AbstractOperation op = firstIn(block); op != null; op = after(op)) {
      if (!op.successors().isEmpty()) {
        Structure.verifyBranch(op);
      }
      uses.check(op, block);
      if (op.definition().behavior().usesSymbols()) {
        tables.noteUseIn(block);
      }
      if (!op.regions().isEmpty() && op.has(IsolatedFromAbove.class)) {
        isolated.add(op);
      } else {
        verifyOp(op, depth);
      }
    }
  }
}
