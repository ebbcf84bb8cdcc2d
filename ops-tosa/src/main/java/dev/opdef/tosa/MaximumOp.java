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

/** Takes the greater of each pair of elements. */
@Op(name = "maximum")
@LowersTo(dev.opdef.tosa.spirv.MaximumOp.class)
@Idempotent
@Commutative
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Describe(
    member = "output",
    as = "The greater elements, in the shape to which the inputs broadcast.")
@Example(
    value =
        """
        %y = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<2x2xf32>, tensor<1x2xf32>)
            -> tensor<2x2xf32>""",
    given = {"[[1.0, nan], [5.0, -3.0]]", "[[2.0, -4.0]]"},
    gives = "[[2.0, -4.0], [5.0, -3.0]]")
public interface MaximumOp extends UniformBinaryOp, NanAwareOp {
  /** Returns the greater integer. */
  @Evaluate
  static long max(long a, long b, @Of("output") Type type) {
    return Extremes.max(a, b, type);
  }

  /** Of the two zeros, -0.0 counts as the lesser. */
  @Evaluate
  static double max(double a, double b, @Of("nan_mode") NanPolicy nans) {
    return Extremes.max(a, b, nans);
  }
}
