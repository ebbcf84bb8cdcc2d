package dev.opdef.standard.scf;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.standard.internal.scf.Loops;
import java.util.List;

/** Ends the first region of a {@code scf.while}, and says whether the loop goes on. */
@Op(name = "condition")
@Group("Loops")
@Pure
@Terminator
@HasParent(WhileOp.class)
@Format("`(` $condition `)` attr-dict ($args^ `:` type($args))?")
@Example(
    value =
        """
    %last = scf.while (%i = %start) : (i32) -> i32 {
      %more = arith.cmpi slt, %i, %limit : i32
      scf.condition(%more) %i : i32
    } do {
    ^bb0(%j: i32):
      %next = arith.addi %j, %j : i32
      scf.yield %next : i32
    }""",
    given = {"3", "3"},
    gives = "3")
public interface ConditionOp extends Operation {
  /** Whether to run the second region. */
  @Operand
  @I1
  Value<?> condition();

  /** The arguments of that region, or else the results of the loop. */
  @Operand
  List<Value<?>> args();

  @Evaluate
  static Flow decide(boolean goesOn, List<Datum> values) {
    return Flow.exit(Loops.prepend(List.of(Tensor.of(goesOn)), values));
  }
}
