package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Raises each element of the left operand to the power of the right one's. */
@Op(name = "pow")
@LowersTo(dev.opdef.tosa.spirv.PowOp.class)
@SupportsFloats
@Describe(member = "input1", as = "The bases.")
@Describe(member = "input2", as = "The exponents.")
@Describe(member = "output", as = "The powers, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.POWER)
@Example(
    value = "%y = tosa.pow %a, %b : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>",
    given = {"[[2.0, 9.0], [0.5, 0.0]]", "[[3.0, 0.5]]"},
    gives = "[[8.0, 3.0], [0.125, 0.0]]")
public interface PowOp extends UniformBinaryOp {
  /** Returns the power. */
  @Evaluate
  static double pow(double base, double exponent) {
    Undefined.unless(Double.isFinite(base) && Double.isFinite(exponent), "it needs finite numbers");
    Undefined.unless(base >= 0, "it needs a base of 0 or more");
    Undefined.unless(base > 0 || exponent > 0, "it needs a positive exponent for a base of 0");
    return StrictMath.pow(base, exponent);
  }
}
