package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Extremes;
import dev.opdef.tosa.rule.NanPolicy;

/** Takes the lesser of each pair of elements. */
@Op(name = "minimum")
@LowersTo(dev.opdef.tosa.spirv.MinimumOp.class)
@Idempotent
@Commutative
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Describe(
    member = "output",
    as = "The lesser elements, in the shape to which the inputs broadcast.")
@Example(
    value = "%y = tosa.minimum %a, %b : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>",
    given = {"[[1.0, nan], [5.0, -3.0]]", "[[2.0, -4.0]]"},
    gives = "[[1.0, nan], [2.0, -4.0]]")
public interface MinimumOp extends UniformBinaryOp, NanAwareOp {
  /** Returns the lesser integer. */
  @Evaluate
  static long min(long a, long b, @Of("output") Type type) {
    return Extremes.min(a, b, type);
  }

  /** Of the two zeros, -0.0 counts as the lesser. */
  @Evaluate
  static double min(double a, double b, @Of("nan_mode") NanPolicy nans) {
    return Extremes.min(a, b, nans);
  }
}
