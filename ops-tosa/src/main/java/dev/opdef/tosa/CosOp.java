package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.FloatTensor;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes the cosine of each angle, in radians. */
@Op(name = "cos")
@LowersTo(dev.opdef.tosa.spirv.CosOp.class)
@Where(is = FloatTensor.class)
@SupportsFloats
@Describe(member = "input1", as = "The angles, in radians. An infinity gives NaN.")
@Example(
    value = "%y = tosa.cos %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[0.0, 1.0, inf]",
    gives = "[1.0, 0.5403, nan]")
public interface CosOp extends UnaryOp {
  /** An infinity gives NaN. */
  @Evaluate
  static double cos(double x) {
    return StrictMath.cos(x);
  }
}
