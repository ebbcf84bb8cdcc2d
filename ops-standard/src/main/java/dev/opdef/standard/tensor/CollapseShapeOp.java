package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Reassociations;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.shaped.ReassociatingOp;
import java.util.Optional;

/**
 * Merges each group of neighbouring dimensions into one.
 *
 * <p>The new size is the product of the group's, and dynamic if one of those is. With no groups, a
 * tensor whose sizes are all 1 gets the rank 0.
 */
@Op(name = "collapse_shape")
@KeepsSplat
@Example(
    value = "%y = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x2x?xf32> into tensor<4x?xf32>",
    given = "[[[1], [2]], [[3], [4]]]",
    gives = "[[1], [2], [3], [4]]")
@Example("%y = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>")
public interface CollapseShapeOp extends ReassociatingOp {
  @Override
  @Operand
  Value<TensorType> src();

  @Override
  @Result(hint = "collapsed")
  Value<TensorType> result();

  @Infer(verified = false)
  default Type collapsedType(Diagnostics out) {
    TensorType type = src().type();
    return TensorType.of(Reassociations.collapse(type, reassociation(), out), type.elementType());
  }

  /**
   * {@code reassociation} has one group for each dimension of the result. The groups are not empty,
   * and name each dimension of {@code src} once, in order.
   *
   * <p>Each size of the result is the product of its group's sizes, and is {@code ?} just if one of
   * those is. The element type stays.
   */
  @Verify
  default void mergesDimensions(Diagnostics out) {
    Reassociations.verify(result().type(), src().type(), reassociation(), out);
  }

  @Evaluate
  default Tensor merge(Tensor source) {
    return source.reshape(Sizes.collapsed(source.shape(), reassociation()));
  }

  /** Dimensions that were just split are as before. */
  @Rewrite
  @Example(
      value =
          """
            %e = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
            %y = tensor.collapse_shape %e [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofExpansion(@From("src") ExpandShapeOp inner) {
    return inner.reassociation().equals(reassociation())
        ? Optional.of(inner.src())
        : Optional.empty();
  }
}
