package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.List;

/** Makes a tensor of some shape whose elements are unspecified, usually for another op to fill. */
@Op(name = "empty")
@Pure
@Format("`(` $dynamic_sizes `)` attr-dict `:` type($result)")
@Example(
    value = "%t = tensor.empty(%n) : tensor<?xf32>",
    given = "2",
    gives = "[undefined, undefined]")
public interface EmptyOp extends Operation {
  /** The sizes that the type leaves open. */
  @Operand
  List<Value<IndexType>> dynamicSizes();

  /** The tensor. */
  @Result
  @RankedTensor
  Value<TensorType> result();

  /** Each dynamic dimension has a size. */
  @Verify
  default void hasAllSizes(Diagnostics out) {
    Shapes.requireDynamicSizes(dynamicSizes(), result().type(), out);
  }

  @Evaluate
  default Tensor empty(long[] sizes) {
    return Tensor.undefined(result().type(), Sizes.filled(result().type(), sizes));
  }
}
