package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.List;

/** Makes a tensor all of whose elements are one value. */
@Op(name = "splat")
@Pure
@TypesMatchWith(
    summary = "operand type matches element type of result",
    from = "aggregate",
    to = "input",
    by = ElementTypeOf.class)
@Format("$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($aggregate)")
@KeepsSplat
@Example(
    value = "%t = tensor.splat %e[%n] : tensor<?x2xf32>",
    given = {"1.5", "2"},
    gives = "[[1.5, 1.5], [1.5, 1.5]]")
@Example("%t = tensor.splat %e : tensor<8xi32>")
public interface SplatOp extends Operation {
  /** The value of every element. */
  @Operand
  Value<?> input();

  /** The size of each {@code ?} in the result's type, in order. */
  @Operand
  List<Value<IndexType>> dynamicSizes();

  /** The tensor that is filled with it. */
  @Result(hint = "splat")
  @RankedTensor
  Value<TensorType> aggregate();

  /** {@code dynamic_sizes} has one value for each {@code ?} in the result's shape. */
  @Verify
  default void hasAllSizes(Diagnostics out) {
    Shapes.requireDynamicSizes(dynamicSizes(), aggregate().type(), out);
  }

  @Evaluate
  default Tensor repeat(Tensor element, long[] sizes) {
    return element.gather(Sizes.filled(aggregate().type(), sizes), i -> 0);
  }
}
