package dev.opdef.standard.internal.cf;

import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.standard.cf.BranchOp;
import dev.opdef.standard.cf.CfSetters;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One way out of a block. */
public record Jump(Block target, List<Value<?>> arguments) {
  /**
   * Returns the jump to the first block that does more than jump on, or that lies on an endless
   * loop; this one if it leads there already. The branches on the way are shortened in place, so
   * that a chain is followed once, however many jumps lead into it.
   */
  public Jump shortened() {
    Set<Block> passed = new HashSet<>();
    List<BranchOp> way = new ArrayList<>();
    Block end = target;
    while (end.firstOp().orElse(null) instanceof BranchOp onward
        && keepsArgumentsLocal(onward)
        && passed.add(end)) {
      way.add(onward);
      end = onward.dest();
    }
    int length = passed.contains(end) ? way.indexOf(end.firstOp().orElseThrow()) : way.size();
    for (int i = length - 2; i >= 0; i--) {
      BranchOp branch = way.get(i);
      Jump direct = new Jump(branch.dest(), branch.destOperands()).through(way.get(i + 1));
      branch.setSuccessor(0, direct.target);
      CfSetters.setBrDestOperands(branch, direct.arguments);
    }
    return length == 0 ? this : through(way.get(0));
  }

  /** Returns this jump followed by the branch that its target holds. */
  private Jump through(BranchOp onward) {
    return new Jump(
        onward.dest(), onward.destOperands().stream().<Value<?>>map(this::valueOf).toList());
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
