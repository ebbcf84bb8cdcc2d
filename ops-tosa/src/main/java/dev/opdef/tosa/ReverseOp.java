package dev.opdef.tosa;

import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.Optional;

/** Reverses the order of the elements along an axis. */
@Op(name = "reverse")
@LowersTo(dev.opdef.tosa.spirv.ReverseOp.class)
@KeepsSplat
@Involution
@Formerly(QuantizedForms.MixedWithResult.class)
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "output", as = "The reversed tensor, in the shape of `input1`.")
@Example(
    value = "%y = tosa.reverse %x {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2x3xi8>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[3, 2, 1], [6, 5, 4]]")
public interface ReverseOp extends RankedLayoutOp, AxisOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.withAxis(input1().type().shape(), axis(), out);
  }

  /** The result has the dimension {@code axis}. */
  @Verify
  default void verifyOutputAxis(Diagnostics out) {
    AxisShapes.withAxis(output().type().shape(), axis(), out);
  }

  /** Returns the reversed tensor. */
  @Evaluate
  static Tensor reverse(Tensor input, @Of("axis") int axis) {
    return Layouts.reverse(input, axis);
  }

  /** One element has no order. */
  @Rewrite
  @Example(
      value = "%y = tosa.reverse %x {axis = 1 : i32} : (tensor<3x1xi8>) -> tensor<3x1xi8>",
      becomes = "%x")
  default Optional<Value<?>> ofOneElement() {
    return Replacements.when(AxisShapes.isUnit(input1().type().shape(), axis()), input1(), this);
  }
}
