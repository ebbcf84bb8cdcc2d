package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Subtracts the right operand from the left. */
@Op(name = "sub")
@LowersTo(dev.opdef.tosa.spirv.SubOp.class)
@Neutral({"0", "0.0"})
@WithItself("0")
@Supports(
    type = I32,
    profiles = {PRO_INT, PRO_FP})
@SupportsFloats
@SupportsInt64
@Describe(member = "input1", as = "The numbers to subtract from.")
@Describe(member = "input2", as = "The numbers to subtract.")
@Describe(member = "output", as = "The differences, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.OVERFLOW)
@Example(
    value = "%y = tosa.sub %a, %b : (tensor<2x2xi32>, tensor<1x2xi32>) -> tensor<2x2xi32>",
    given = {"[[5, 2], [0, -4]]", "[[1, 3]]"},
    gives = "[[4, -1], [-1, -7]]")
@Example(
    value = "%y = tosa.sub %a, %b : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>",
    given = {"[1.5, -0.0, inf]", "[0.0]"},
    gives = "[1.5, -0.0, inf]")
public interface SubOp extends UniformBinaryOp {
  /** Returns the difference of two integers. */
  @Evaluate
  static long subtract(long a, long b, @Of("output") Type type) {
    return Ints.subtract(a, b, type);
  }

  /** The difference is rounded to the nearest. */
  @Evaluate
  static double subtract(double a, double b) {
    return a - b;
  }
}
