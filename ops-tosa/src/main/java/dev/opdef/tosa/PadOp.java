package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.CompileTimeConstant;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.ScalarTensor;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import dev.opdef.tosa.internal.upgrade.ZeroPointForms;
import java.util.Optional;

/** Surrounds a tensor with a constant. */
@Op(name = "pad")
@LowersTo(dev.opdef.tosa.spirv.PadOp.class)
@SameStorageType({"pad_const", "output"})
@CompileTimeConstant("pad_const")
@Formerly({
  LayoutForms.PaddingTensor.class,
  ZeroPointForms.OfPad.class,
  QuantizedForms.MixedWithResult.class
})
@Column(role = TYPE, of = "pad_const")
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "input1", as = "The tensor to surround.")
@Describe(
    member = "output",
    as = "The padded tensor. Its dimension `i` has the size `before_i + input1_i +" + " after_i`.")
@UndefinedIf("a padding is negative")
@Example(
    value =
        """
        %padding = tosa.const_shape {values = dense<[0, 1, 1, 0]> : tensor<4xindex>} : ()
            -> !tosa.shape<4>
        %y = tosa.pad %x, %padding, %value : (tensor<1x2xi8>, !tosa.shape<4>,
             tensor<1xi8>)
            -> tensor<2x3xi8>""",
    given = {"[[1, 2]]", "[9]"},
    gives = "[[9, 1, 2], [9, 9, 9]]")
public interface PadOp extends RankedLayoutOp {
  /**
   * {@code [before_0, after_0, before_1, after_1, ...]}: how many elements go around each dimension
   * of {@code input1}, each at least 0.
   */
  @Operand
  Value<ShapeType> padding();

  /** The value of the new elements. */
  @Operand
  @ScalarTensor
  Value<TensorType> padConst();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.pad(input1().type().shape(), ShapeValues.of(padding(), out), out);
  }

  /**
   * A padding may also be -1, which leaves it open, if a size of {@code input1} or of {@code
   * output} is unknown.
   */
  @Verify
  default void verifyOpenPadding(Diagnostics out) {
    Shape from = input1().type().shape();
    Shape to = output().type().shape();
    if (from.isStatic() && to.isStatic()) {
      checkErrorConditions(out);
    }
  }

  /** No padding is -1. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    Sizes.requireAtLeast("padding", ShapeValues.of(padding(), out), 0, out);
  }

  /** Returns the padded tensor. */
  @Evaluate
  static Tensor pad(Tensor input, long[] padding, Tensor value) {
    return Layouts.pad(input, padding, value);
  }

  /** A padding of 0 adds nothing. */
  @Rewrite
  @Example(
      value =
          """
          %padding = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.pad %x, %padding, %value
              : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>""",
      becomes = "%x")
  default Optional<Value<?>> byNothing(@From("padding") long amount) {
    return Replacements.when(amount == 0, input1(), this);
  }
}
