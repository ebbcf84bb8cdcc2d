package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.FloatTensor;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes the sine of each angle, in radians. */
@Op(name = "sin")
@LowersTo(dev.opdef.tosa.spirv.SinOp.class)
@Where(is = FloatTensor.class)
@SupportsFloats
@Describe(member = "input1", as = "The angles, in radians. An infinity gives NaN.")
@Example(
    value = "%y = tosa.sin %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[0.0, 1.0, inf]",
    gives = "[0.0, 0.8415, nan]")
public interface SinOp extends UnaryOp {
  /** An infinity gives NaN. */
  @Evaluate
  static double sin(double x) {
    return StrictMath.sin(x);
  }
}
