package dev.opdef.spirv.flow;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.VariableOp;
import dev.opdef.spirv.enums.FunctionControl;
import java.util.List;
import java.util.Optional;

/** Says where a function's body keeps its decorations and the structure that a binary needs. */
final class Inlining {
  private Inlining() {}

  static boolean keepsMeaning(FunctionCallOp call, FunctionLikeOp callee) {
    if (!(callee instanceof FuncOp function)
        || function.functionControl().contains(FunctionControl.DONT_INLINE)
        || isDecorated(call)
        || isDecorated(function)
        || hasEntries(function.argAttrs())
        || hasEntries(function.resAttrs())) {
      return false;
    }
    // A construct gives each of its blocks a part, which the half of one cannot play.
    if (function.body().blocks().size() > 1
        && (call.parentOp().orElseThrow() instanceof ConstructOp || isInLoopHeader(call))) {
      return false;
    }
    return Operations.walk(function, op -> mayMove(op, call) ? WalkStep.ENTER : WalkStep.STOP)
        .isEmpty();
  }

  private static boolean isDecorated(Operation op) {
    return op.extraAttributes().asMap().keySet().stream()
        .anyMatch(name -> !name.contains(".") && !name.equals("sym_visibility"));
  }

  private static boolean hasEntries(Optional<List<DictionaryAttribute>> dictionaries) {
    return !dictionaries.orElse(List.of()).stream().allMatch(DictionaryAttribute::isEmpty);
  }

  private static boolean mayMove(Operation op, FunctionCallOp call) {
    if (op instanceof ConstructOp) {
      return !isInLoopHeader(call);
    }
    if (op instanceof VariableOp variable) {
      // A binary sets it once, at the start of the function.
      return variable.initializer().isEmpty() || !mayRepeat(call);
    }
    if (op instanceof ExitOp && !(op instanceof ExitOp.ReturningOp)) {
      // The part of a loop that leads back to its header must get there.
      return !mayRepeat(call);
    }
    // A label's name is unique only in its own function.
    return !(op instanceof LabelOp label)
        || (label.label().isEmpty() && !label.parentBlock().orElseThrow().branches().isEmpty());
  }

  private static boolean isInLoopHeader(Operation call) {
    Block block = call.parentBlock().orElseThrow();
    return (call.parentOp().orElseThrow() instanceof LoopOp loop
            && loop.body().entry().successors().contains(block))
        || block.lastOp().flatMap(Operation::previousOp).orElse(null) instanceof LoopMergeOp;
  }

  /** Outside of its first block, a function may loop by plain branches. */
  private static boolean mayRepeat(Operation call) {
    Operation op = call;
    while (op.parentOp().orElseThrow() instanceof SelectionOp selection) {
      op = selection;
    }
    return !(op.parentOp().orElseThrow() instanceof FunctionLikeOp function)
        || !op.parentBlock().orElseThrow().equals(function.body().entry());
  }
}
