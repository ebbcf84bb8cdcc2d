package dev.opdef.standard.internal.cf;

import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.standard.cf.BranchOp;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One way out of a block. */
public record Jump(Block target, List<Value<?>> arguments) {
  /** Returns the jump to the first block that does more than jump on; this one if there is none. */
  public Jump shortened() {
    Set<Block> passed = new HashSet<>();
    Jump jump = this;
    while (jump.target.firstOp().orElse(null) instanceof BranchOp onward
        && keepsArgumentsLocal(onward)) {
      if (!passed.add(jump.target)) {
        return this;
      }
      jump =
          new Jump(
              onward.dest(), onward.destOperands().stream().<Value<?>>map(jump::valueOf).toList());
    }
    return jump;
  }

  /** A later block that uses an argument needs this one on every way to it. */
  private static boolean keepsArgumentsLocal(BranchOp branch) {
    return branch.parentBlock().orElseThrow().arguments().stream()
        .flatMap(argument -> argument.users().stream())
        .allMatch(branch::equals);
  }

  private Value<?> valueOf(Value<?> value) {
    return value.isArgument() && value.parentBlock().orElse(null) == target
        ? arguments.get(value.index())
        : value;
  }
}
