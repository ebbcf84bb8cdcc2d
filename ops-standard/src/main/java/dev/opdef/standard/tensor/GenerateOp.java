package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Generating;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.List;

/** Makes a tensor by running a region for each element, in no fixed order. */
@Op(name = "generate")
@RecursiveEffects
@Format("$dynamic_extents $body attr-dict `:` type($result)")
@Example(
    value =
        """
    %iota = tensor.generate %n {
    ^bb0(%i: index):
      tensor.yield %i : index
    } : tensor<?xindex>""",
    given = "3",
    gives = "[0, 1, 2]")
public interface GenerateOp extends ElementGeneratingOp {
  /** The size of each {@code ?} in the result's type, in order. */
  @Operand
  List<Value<IndexType>> dynamicExtents();

  @Override
  @Result(hint = "generated")
  Value<TensorType> result();

  /** {@code dynamic_extents} has one value for each {@code ?} in the result's shape. */
  @Verify
  default void hasAllSizes(Diagnostics out) {
    Shapes.requireDynamicSizes(dynamicExtents(), result().type(), out);
  }

  @Evaluate
  default Tensor generate(long[] sizes, Evaluation run) {
    TensorType type = result().type();
    return Generating.tensor(
        type, Sizes.filled(type, sizes), index -> Generating.yielded(body(), index, run));
  }
}
