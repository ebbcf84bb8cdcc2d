package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.shaped.ExpandingOp;
import dev.opdef.standard.shaped.IndexList;
import java.util.List;
import java.util.Optional;

/**
 * Splits each dimension into a group of neighbouring ones.
 *
 * <p>The sizes of a group multiply to the old size. With no groups, a tensor of rank 0 gets
 * dimensions of size 1.
 */
@Op(name = "expand_shape")
@KeepsSplat
@UndefinedIf("the sizes of a group do not multiply to the old size")
@Example(
    value =
        """
    %y = tensor.expand_shape %x [[0, 1]] output_shape [%n, 3]
        : tensor<?xf32> into tensor<?x3xf32>""",
    given = {"[1, 2, 3, 4, 5, 6]", "2"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
@Example(
    "%y = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>")
public interface ExpandShapeOp extends ExpandingOp {
  @Override
  @Operand
  Value<TensorType> src();

  @Override
  @Result(hint = "expanded")
  Value<TensorType> result();

  /** Makes the op with a result of the given sizes. */
  static ExpandShapeOp create(
      Builder builder, Value<TensorType> source, List<List<Long>> groups, IndexList sizes) {
    return new TensorOps(builder).expandShape(source, groups, sizes.values(), sizes.integers());
  }

  /** By default the result has the sizes in {@code static_output_shape}. */
  @Infer(verified = false)
  default Type expandedType(Diagnostics out) {
    return TensorType.of(Shapes.of(staticOutputShape(), out), src().type().elementType());
  }

  @Evaluate
  default Tensor split(Tensor source, long[] sizes) {
    return source.reshape(Sizes.expanded(source.shape(), this, sizes));
  }

  /** Dimensions that were just merged are as before, if all sizes are known and agree. */
  @Rewrite
  @Example(
      value =
          """
            %c = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
            %y = tensor.expand_shape %c [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofCollapse(@From("src") CollapseShapeOp inner) {
    return result().type().shape().isStatic() ? Optional.of(inner.src()) : Optional.empty();
  }
}
