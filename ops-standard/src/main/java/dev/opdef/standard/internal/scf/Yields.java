package dev.opdef.standard.internal.scf;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import java.util.List;

/** What the regions of one block hand back, as rules see and change it. */
public final class Yields {
  private Yields() {}

  /** Returns the op that ends a region. */
  public static Operation of(Region region) {
    return region.entry().lastOp().orElseThrow();
  }

  /** Returns whether a value that a region yields is defined before the region runs. */
  public static boolean isOuter(Value<?> yielded, Region region) {
    return yielded.parentBlock().orElse(null) != region.entry();
  }

  /**
   * Replaces an op by one with the same regions, which yield only some of its results.
   *
   * @param kept those results, in order; no other is used
   * @param operands the operands of the new op
   */
  public static void keepOnly(
      List<Value<?>> kept, Operation op, List<Value<?>> operands, Builder builder) {
    OperationState state = builder.state(op.definition());
    operands.forEach(state::addOperand);
    kept.forEach(result -> state.addResultType(result.type()));
    state.setProperties(op.properties());
    state.setAttributes(op.extraAttributes());
    for (Region region : op.regions()) {
      Region moved = state.addRegion();
      if (!region.isEmpty()) {
        Operation end = of(region);
        end.setOperands(
            "results", kept.stream().map(result -> end.operand(result.index())).toList());
        moved.takeBlocks(region);
      }
    }
    Operation smaller = builder.insert(state.create());
    for (int i = 0; i < kept.size(); i++) {
      kept.get(i).replaceAllUsesWith(smaller.result(i));
    }
    op.erase();
  }
}
