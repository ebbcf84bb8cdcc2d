package dev.opdef.tosa.internal.pass;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.location.Location;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The order in which MLIR's folding leaves constants. Those at the start of a function stay as they
 * are, and each other one, hoisted or made, goes before all of them.
 */
final class ConstantOrder {
  private final Operation root;
  private final Set<Operation> leading = new HashSet<>();
  private final Set<Operation> hoisted = new LinkedHashSet<>();

  /** The places of the ops whose results, once folded, follow the leading constants directly. */
  private final Set<Location> foldedAtStart = new HashSet<>();

  /** Takes note of a model before it is folded. */
  ConstantOrder(Operation root) {
    this.root = root;
    root.walk(
        FunctionLikeOp.class,
        function -> function.body().blocks().stream().limit(1).forEach(this::noteStart));
    root.walkTrait(ConstantLike.class, hoisted::add);
    hoisted.removeAll(leading);
  }

  private void noteStart(Block entry) {
    Set<Value<?>> known = new HashSet<>();
    for (Operation op : entry) {
      if (!known.containsAll(op.operands())) {
        return;
      } else if (!op.has(ConstantLike.class)) {
        foldedAtStart.add(op.location());
      } else if (op.previousOp().map(leading::contains).orElse(true)) {
        leading.add(op);
      }
      known.addAll(op.results());
    }
  }

  /** Orders the constants of the folded model. */
  void impose() {
    root.walkTrait(
        ConstantLike.class,
        op -> {
          if (!leading.contains(op) && !foldedAtStart.contains(op.location())) {
            hoisted.add(op);
          }
        });
    for (Operation op : hoisted) {
      if (!Operations.isErased(op) && op.operandCount() == 0) {
        Builder.atStartOf(op.parentBlock().orElseThrow()).insert(op);
      }
    }
  }
}
