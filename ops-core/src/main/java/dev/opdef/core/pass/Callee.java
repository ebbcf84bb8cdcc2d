package dev.opdef.core.pass;

import dev.opdef.core.ConditionallyInlinable;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.HasAncestor;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Returns;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.SymbolUses;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Values;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** What the inliner needs to know of a function's body. */
final class Callee {
  private final FunctionLikeOp function;
  private final List<Operation> returns = new ArrayList<>();
  private int size;
  private boolean isUnderstood = true;
  private boolean namesSymbols;
  private boolean needsSameParent;
  private boolean needsSameFunction;

  Callee(FunctionLikeOp function) {
    this.function = function;
    for (Block block : function.body().blocks()) {
      block.forEach(op -> op.walk(this::study));
    }
  }

  private void study(Operation op) {
    size++;
    boolean isOutermost = op.parentOp().orElseThrow().equals(function);
    if (op.has(Returns.class) && isOutermost) {
      returns.add(op);
      return;
    }
    boolean mayReturnValues =
        isOutermost
            && op.has(Terminator.class)
            && op.successors().isEmpty()
            && op.operandCount() > 0;
    // No branch leads out of a region, as a return inside one does.
    isUnderstood &= op.definition().isRegistered() && !op.has(Returns.class) && !mayReturnValues;
    namesSymbols |= !SymbolUses.referencesOf(op).isEmpty();
    needsSameParent |= isOutermost && op.has(HasParent.class);
    needsSameFunction |= op.has(HasAncestor.class);
  }

  FunctionLikeOp function() {
    return function;
  }

  /** Returns the number of ops in the body. */
  int size() {
    return size;
  }

  boolean hasBranches() {
    return function.body().blocks().size() > 1;
  }

  /** Returns whether the body would mean the same in the place of a call, and be valid there. */
  boolean fits(Operation call) {
    Operation parent = call.parentOp().orElseThrow();
    Operation caller = call.enclosing(FunctionLikeOp.class).orElseThrow();
    return isUnderstood
        && hasTypesOf(call)
        && !call.has(Terminator.class)
        && !usesOwnResult(call)
        && !ConditionallyPinned.holdsFor(call)
        && parent.definition().isRegistered()
        && (!needsSameParent || parent.definition().equals(function.definition()))
        && (!needsSameFunction || caller.definition().equals(function.definition()))
        && (!namesSymbols || Symbols.nearestTable(call).equals(Symbols.nearestTable(function)))
        && (!hasBranches()
            || call.parentBlock().flatMap(Block::parentRegion).orElseThrow().allowsBranches())
        && allows(call, call)
        && allows(function, call);
  }

  /** That is valid in a graph, and in a block that cannot be reached. */
  private static boolean usesOwnResult(Operation call) {
    return call.operands().stream().anyMatch(value -> value.definingOp().orElse(null) == call);
  }

  private boolean hasTypesOf(Operation call) {
    List<Type> results = Values.typesOf(call.results());
    return Values.typesOf(call.operands()).equals(function.body().entry().argumentTypes())
        && !returns.isEmpty()
        && returns.stream().allMatch(end -> Values.typesOf(end.operands()).equals(results));
  }

  private boolean allows(Operation judge, Operation call) {
    return !(judge instanceof ConditionallyInlinable own) || own.mayInline(call, function);
  }
}
