package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Makes a tensor of some shape whose elements are unspecified, usually for another op to fill. */
@Op(name = "empty")
@Pure
@Format("`(` $dynamic_sizes `)` attr-dict `:` type($result)")
@Example(
    value = "%t = tensor.empty(%n) : tensor<?xf32>",
    given = "2",
    gives = "[undefined, undefined]")
@Example(caption = "With all sizes in the type.", value = "%t = tensor.empty() : tensor<4x8xf32>")
public interface EmptyOp extends Operation {
  /** The size of each {@code ?} in the result's type, in order. */
  @Operand
  List<Value<IndexType>> dynamicSizes();

  /** A tensor whose elements are unspecified. */
  @Result
  @RankedTensor
  Value<TensorType> result();

  /** {@code dynamic_sizes} has one value for each {@code ?} in the result's shape. */
  @Verify
  default void hasAllSizes(Diagnostics out) {
    Shapes.requireDynamicSizes(dynamicSizes(), result().type(), out);
  }

  @Evaluate
  default Tensor empty(long[] sizes) {
    return Tensor.undefined(result().type(), Sizes.filled(result().type(), sizes));
  }

  /** Sizes that are constants go into the type. */
  @Rewrite
  @Example(
      value =
          """
            %n = arith.constant 3 : index
            %t = tensor.empty(%n) : tensor<?xf32>""",
      becomes =
          """
            %known = tensor.empty() : tensor<3xf32>
            %t = tensor.cast %known : tensor<3xf32> to tensor<?xf32>""")
  default Optional<CastOp> ofConstantSizes(
      @From("dynamic_sizes") List<Long> sizes, TensorOps tensor) {
    if (sizes.isEmpty() || Collections.min(sizes) < 0) {
      return Optional.empty();
    }
    TensorType type = result().type();
    Shape known = Sizes.filled(type, sizes.stream().mapToLong(Long::longValue).toArray());
    return Optional.of(tensor.cast(type, tensor.empty(type.withShape(known), List.of()).result()));
  }
}
