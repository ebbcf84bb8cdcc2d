package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.RuleSetDef;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.spirv.instruction.Comparisons.ComparisonOp;
import dev.opdef.spirv.instruction.Comparisons.SLessThanEqualOp;
import dev.opdef.spirv.instruction.Comparisons.SLessThanOp;
import dev.opdef.spirv.instruction.Comparisons.ULessThanEqualOp;
import dev.opdef.spirv.instruction.Comparisons.ULessThanOp;
import dev.opdef.spirv.instruction.Logic.SelectOp;
import dev.opdef.spirv.rule.Components;
import java.util.Optional;

/** Rules that bring in instructions of {@code spirv.GL}, which only shaders can use. */
@RuleSetDef(name = "spirv-gl")
public final class GlRules {
  private GlRules() {}

  /**
   * Two choices that hold an integer between constant bounds are a clamp, unless the bounds cross.
   */
  @Rewrite
  @Example(
      value =
          """
          %low = spirv.Constant 2 : i8
          %high = spirv.Constant 9 : i8
          %above = spirv.ULessThan %low, %x : i8
          %max = spirv.Select %above, %x, %low : i1, i8
          %below = spirv.ULessThanEqual %max, %high : i8
          %r = spirv.Select %below, %max, %high : i1, i8""",
      becomes =
          """
          %low = spirv.Constant 2 : i8
          %high = spirv.Constant 9 : i8
          %r = spirv.GL.UClamp %x, %low, %high : i8""")
  @Example(
      value =
          """
          %low = spirv.Constant 2 : i8
          %high = spirv.Constant 9 : i8
          %above = spirv.SLessThan %low, %x : i8
          %max = spirv.Select %above, %x, %low : i1, i8
          %below = spirv.SLessThanEqual %max, %high : i8
          %r = spirv.Select %below, %max, %high : i1, i8""",
      becomes =
          """
          %low = spirv.Constant 2 : i8
          %high = spirv.Constant 9 : i8
          %r = spirv.GL.SClamp %x, %low, %high : i8""")
  public static Optional<GlOp> clamp(
      SelectOp upper,
      @From("condition") ComparisonOp below,
      @From({"true_value", "condition.operand1"}) SelectOp lower,
      @From({"false_value", "condition.operand2"}) long high,
      @From("true_value.condition") ComparisonOp above,
      @From({"true_value.false_value", "true_value.condition.operand1"}) long low,
      @From({"true_value.true_value", "true_value.condition.operand2"}) Value<?> x,
      GlOps gl) {
    int width = Components.widthOf(x.type());
    if (isSignedLess(above)
        && isSignedLess(below)
        && Scalars.signed(low, width) <= Scalars.signed(high, width)) {
      return Optional.of(gl.sClamp(x, lower.falseValue(), upper.falseValue()));
    }
    // Copies of the sign do not change the order of unsigned numbers.
    return isUnsignedLess(above) && isUnsignedLess(below) && Long.compareUnsigned(low, high) <= 0
        ? Optional.of(gl.uClamp(x, lower.falseValue(), upper.falseValue()))
        : Optional.empty();
  }

  private static boolean isSignedLess(ComparisonOp test) {
    return test instanceof SLessThanOp || test instanceof SLessThanEqualOp;
  }

  private static boolean isUnsignedLess(ComparisonOp test) {
    return test instanceof ULessThanOp || test instanceof ULessThanEqualOp;
  }
}
