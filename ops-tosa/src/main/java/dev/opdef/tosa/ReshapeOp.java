package dev.opdef.tosa;

import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.Optional;

/** Gives the same elements, in the same order, another shape. */
@Op(name = "reshape")
@LowersTo(dev.opdef.tosa.spirv.ReshapeOp.class)
@KeepsSplat
@Formerly({LayoutForms.NewShape.class, QuantizedForms.MixedWithResult.class})
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "output", as = "The same elements, with the sizes in `shape`.")
@Example(
    value =
        """
        %shape = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.reshape %x, %shape : (tensor<2x3xi8>, !tosa.shape<2>) -> tensor<3x2xi8>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 2], [3, 4], [5, 6]]")
@Example(
    caption = "One size is left to be worked out.",
    value =
        """
        %shape = tosa.const_shape values(dense<[1, -1]> : tensor<2xindex>) : () -> !tosa.shape<2>
        %y = tosa.reshape %x, %shape : (tensor<2x2xi8>, !tosa.shape<2>) -> tensor<1x4xi8>""",
    given = "[[1, 2], [3, 4]]",
    gives = "[[1, 2, 3, 4]]")
public interface ReshapeOp extends LayoutOp {
  /** The new sizes, each at least 1. One may be -1, for whatever is left. */
  @Operand
  Value<ShapeType> shape();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.reshape(input1().type().shape(), ShapeValues.of(shape(), out), out);
  }

  /** {@code output} has as many elements as {@code input1}. */
  @Verify
  default void verifyElementCount(Diagnostics out) {
    if (output().type().shape().isStatic()) {
      LayoutShapes.reshape(input1().type().shape(), output().type().shape().toArray(), out);
    }
  }

  /** Sizes that do not hold just these elements are undefined. */
  @Evaluate
  static Tensor reshape(Tensor input, long[] shape) {
    return Layouts.reshape(input, shape);
  }

  /** The same type has the same shape, unless two of its sizes are unknown. */
  @Rewrite
  @Example(
      value =
          """
          %shape = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.reshape %x, %shape : (tensor<2x3xi8>, !tosa.shape<2>) -> tensor<2x3xi8>""",
      becomes = "%x")
  default Optional<Value<?>> toSameShape() {
    return Replacements.when(
        LayoutShapes.isSettledByCount(output().type().shape()), input1(), this);
  }

  /** Only the last shape counts. */
  @Rewrite
  @Example(
      value =
          """
          %flat = tosa.const_shape {values = dense<[6]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %shape = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %r = tosa.reshape %x, %flat : (tensor<2x3xi8>, !tosa.shape<1>) -> tensor<6xi8>
          %y = tosa.reshape %r, %shape : (tensor<6xi8>, !tosa.shape<2>) -> tensor<3x2xi8>""",
      becomes =
          """
          %shape = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.reshape %x, %shape : (tensor<2x3xi8>, !tosa.shape<2>) -> tensor<3x2xi8>""")
  default Optional<ReshapeOp> ofReshape(@From("input1") ReshapeOp inner, Builder builder) {
    return Replacements.edited(
        this, builder, copy -> TosaSetters.setReshapeInput1(copy, inner.input1()));
  }

  /** A size of -1 is written out where the types tell it. */
  @Rewrite
  @Example(
      value =
          """
          %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.reshape %x, %shape : (tensor<2x3xi8>, !tosa.shape<2>) -> tensor<3x2xi8>""",
      becomes =
          """
          %shape = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.reshape %x, %shape : (tensor<2x3xi8>, !tosa.shape<2>) -> tensor<3x2xi8>""")
  default Optional<ReshapeOp> withOpenSize(@From("shape") long[] sizes, Builder builder) {
    return Replacements.settledSizes(sizes, this, builder)
        .flatMap(
            settled ->
                Replacements.edited(
                    this, builder, copy -> TosaSetters.setReshapeShape(copy, settled)));
  }
}
