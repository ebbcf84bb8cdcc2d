package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.internal.Editions;
import java.util.List;

/** Ends a graph of a conditional or a loop, and hands values to it. */
@Op(name = "yield")
@Group("Control flow")
@Pure
@Terminator
@Format("$inputs attr-dict (`:` type($inputs)^)?")
@Specification(Editions.MLIR + "#tosayield-mlirtosayieldop")
@Example(
    value =
        """
        %y = tosa.cond_if %flag : tensor<i1> -> tensor<i32> {
          tosa.yield %a : tensor<i32>
        } else {
          tosa.yield %b : tensor<i32>
        }""",
    given = {"false", "1", "2"},
    gives = "2")
public interface YieldOp extends TosaOp {
  /** The results of a conditional, a loop's next state, or its condition. */
  @Operand
  @NumberTensor
  List<Value<TensorType>> inputs();

  /** Leaves the graph. */
  @Evaluate
  static Flow exit(List<Tensor> inputs) {
    return Flow.exit(inputs);
  }
}
