package dev.opdef.tosa.internal.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.TransposeOp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Removes the transposes that undo others across elementwise ops, as those between the layers of a
 * model that was made for another layout. Constants and reshapes on the way take the new order.
 */
@PassDef(name = "tosa-reduce-transposes")
public record ReduceTransposesPass() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    List<TransposeOp> transposes = new ArrayList<>();
    root.walk(TransposeOp.class, transposes::add);
    Set<Operation> seen = new HashSet<>();
    Map<Island.Turned, Value<?>> built = new HashMap<>();
    for (TransposeOp transpose : transposes) {
      if (!Operations.isErased(transpose)
          && transpose.input1().definingOp().filter(seen::contains).isEmpty()) {
        Island island = new Island(transpose);
        seen.addAll(island.members());
        if (island.canTurn()) {
          island.turn(built);
        }
      }
    }
  }
}
