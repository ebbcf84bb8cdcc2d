package dev.opdef.ir.eval;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * The ops of a block, and when its values are no longer needed.
 *
 * @param lastUses for each op, the values of this block that nothing after it uses
 */
record Schedule(List<Operation> ops, List<List<Value<?>>> lastUses) {
  static Schedule of(Block block) {
    List<Operation> ops = block.operations();
    IdentityHashMap<Operation, Integer> positions = new IdentityHashMap<>();
    List<List<Value<?>>> lastUses = new ArrayList<>();
    for (Operation op : ops) {
      positions.put(op, positions.size());
      lastUses.add(new ArrayList<>(0));
    }
    for (int i = 0; i < ops.size(); i++) {
      List<Value<?>> defined = new ArrayList<>(i == 0 ? block.arguments() : List.of());
      defined.addAll(ops.get(i).results());
      for (Value<?> value : defined) {
        int last = i;
        for (Use use : value.uses()) {
          last = Math.max(last, positionOf(use.user(), positions));
        }
        if (last < ops.size()) {
          lastUses.get(last).add(value);
        }
      }
    }
    return new Schedule(ops, lastUses);
  }

  /** A value that another block uses is left to {@link Stages}. */
  private static int positionOf(Operation user, IdentityHashMap<Operation, Integer> positions) {
    for (Operation op = user; op != null; op = op.parentOp().orElse(null)) {
      Integer position = positions.get(op);
      if (position != null) {
        return position;
      }
    }
    return Integer.MAX_VALUE;
  }
}
