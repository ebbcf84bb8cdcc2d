package dev.opdef.ir.internal.verify;

import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.text.op.FilePrinter;
import java.lang.annotation.Annotation;
import java.util.List;

/** The rules for regions, blocks and branches that hold whatever the op. */
final class Structure {
  private Structure() {}

  static void verifyRegions(Operation op) {
    List<Region> regions = op.regions();
    for (int i = 0; i < regions.size(); i++) {
      List<Block> blocks = regions.get(i).blocks();
      if (blocks.size() > 1 && op.has(GraphRegions.class)) {
        throw Diagnostics.of(op).error("expects graph region #" + i + " to have 0 or 1 blocks");
      }
      for (Block block : blocks) {
        if (block.successors().contains(blocks.get(0))) {
          throw error(op, "entry block of region may not have predecessors");
        }
      }
    }
  }

  static void verifyBranch(Operation branch) {
    if (branch.nextOp().isPresent()) {
      throw error(branch, "operation with block successors must terminate its parent block");
    }
  }

  /** Checks how a block of {@code owner} ends. */
  static void verifyEnd(Block block, Operation owner) {
    Region region = block.parentRegion().orElseThrow();
    boolean needsTerminator = region.blocks().size() > 1 || !mightHave(owner, NoTerminator.class);
    Operation last = block.lastOp().orElse(null);
    if (last == null) {
      if (needsTerminator) {
        throw error(owner, "empty block: expect at least a terminator");
      }
      return;
    }
    for (Block successor : last.successors()) {
      if (successor.parentRegion().orElse(null) != region) {
        throw Diagnostics.of(last).error("branching to block of a different region");
      }
    }
    if (needsTerminator && !mightHave(last, Terminator.class)) {
      throw error(last, "block with no terminator, has " + FilePrinter.excerpt(last));
    }
  }

  private static boolean mightHave(Operation op, Class<? extends Annotation> trait) {
    return !op.definition().isRegistered() || op.has(trait);
  }

  private static DiagnosticException error(Operation op, String message) {
    return new DiagnosticException(Diagnostic.error(op.location(), message));
  }

  /** Refuses a type or an attribute that leaves no room for the generic form around it. */
  static void verifyHeights(AbstractOperation op, Diagnostics out) {
    boolean fits = true;
    for (int i = 0; i < op.operandCount(); i++) {
      fits &= Heights.canBeWrapped(op.operand(i).type());
    }
    for (int i = 0; i < op.resultCount(); i++) {
      fits &= Heights.canBeWrapped(op.result(i).type());
    }
    for (int i = 0; i < op.definition().attributes().size(); i++) {
      fits &= Heights.canBeWrapped(op.storedAttribute(i));
    }
    if (!fits) {
      throw out.error("has a type or an attribute that is too deep: " + Limits.TOO_DEEP);
    }
  }
}
