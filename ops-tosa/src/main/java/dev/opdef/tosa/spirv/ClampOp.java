package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.Scalar;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Limits each element to a range. No zero point is taken off first. */
@Op(name = "Clamp", opcode = 10)
@Order({"min_val", "max_val"})
@Where(is = SupportedRank.class, elementType = Elements.WideNumeric.class)
@AllElementTypesMatch({"input", "output", "min_val", "max_val"})
@Format(
    "`min_val` `=` $min_val `,` `max_val` `=` $max_val `,` `nan_mode` `=` $nan_mode `,` "
        + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.ClampOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.Clamp min_val = 0.0 : f32, max_val = 6.0 : f32,
            nan_mode = <Propagate>, %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>""",
    given = "[-1.0, 2.5, 7.0, nan]",
    gives = "[0.0, 2.5, 6.0, nan]")
@Example(
    caption = "Integers need a `nan_mode` too.",
    value =
        """
        %y = spirv.Tosa.Clamp min_val = -5 : i8, max_val = 100 : i8, nan_mode = <Propagate>, %x :
            !spirv.arm.tensor<3xi8> -> !spirv.arm.tensor<3xi8>""",
    given = "[-128, 7, 127]",
    gives = "[-5, 7, 100]")
public interface ClampOp extends NanAwareOp, ActivationOp {
  /**
   * The lowest value that comes out, with the element type of {@code input}: {@code 0.0 : f32},
   * {@code -128 : i8}. A NaN that is ignored becomes this.
   */
  @Attr
  @Scalar
  TypedAttribute minVal();

  /** The highest value that comes out, with the element type of {@code input}. */
  @Attr
  @Scalar
  TypedAttribute maxVal();

  /** {@code min_val} is at most {@code max_val}, and neither is NaN. */
  @Verify
  default void boundsAreOrdered(Diagnostics out) {
    boolean ordered =
        minVal() instanceof FloatAttribute low
            ? low.doubleValue() <= ((FloatAttribute) maxVal()).doubleValue()
            : ((IntegerAttribute) minVal())
                    .bigValue()
                    .compareTo(((IntegerAttribute) maxVal()).bigValue())
                <= 0;
    out.require(
        ordered, "needs min_val <= max_val and no NaN, but got %s and %s", minVal(), maxVal());
  }
}
