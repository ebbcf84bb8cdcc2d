package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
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
  /** How many elements go before and after each dimension. */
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

  /** Checks that a padding is -1, and so left open, only where some size is unknown. */
  @Verify
  default void verifyOpenPadding(Diagnostics out) {
    Shape from = input1().type().shape();
    Shape to = output().type().shape();
    if (from.isStatic() && to.isStatic()) {
      checkErrorConditions(out);
    }
  }

  @Override
  default void checkErrorConditions(Diagnostics out) {
    Sizes.requireAtLeast("padding", ShapeValues.of(padding(), out), 0, out);
  }

  /** A negative padding is undefined. */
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
