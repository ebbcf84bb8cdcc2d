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
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Adds two tensors. */
@Op(name = "add")
@LowersTo(dev.opdef.tosa.spirv.AddOp.class)
@Neutral({"0", "-0.0"})
@Commutative
@Supports(
    type = I32,
    profiles = {PRO_INT, PRO_FP})
@SupportsFloats
@SupportsInt64
@Describe(member = "output", as = "The sums, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.OVERFLOW)
@Example(
    value = "%y = tosa.add %a, %b : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>",
    given = {"[[1.0, 2.0], [3.0, 4.0]]", "[[0.5, -2.5]]"},
    gives = "[[1.5, -0.5], [3.5, 1.5]]")
@Example(
    value = "%y = tosa.add %a, %b : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>",
    given = {"[2147483647]", "[1]"},
    gives = "undefined")
public interface AddOp extends UniformBinaryOp {
  /** Returns the sum of two integers. */
  @Evaluate
  static long add(long a, long b, @Of("output") Type type) {
    return Ints.add(a, b, type);
  }

  /** The sum is rounded to the nearest. */
  @Evaluate
  static double add(double a, double b) {
    return a + b;
  }
}
