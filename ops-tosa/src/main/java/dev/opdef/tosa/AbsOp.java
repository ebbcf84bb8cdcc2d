package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Takes the absolute value of each element. */
@Op(name = "abs")
@LowersTo(dev.opdef.tosa.spirv.AbsOp.class)
@Idempotent
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@UndefinedIf(UndefinedCases.OVERFLOW)
@Example(
    value = "%y = tosa.abs %x : (tensor<3xi32>) -> tensor<3xi32>",
    given = "[-7, 0, 3]",
    gives = "[7, 0, 3]")
public interface AbsOp extends UnaryOp {
  /** Returns the magnitude of an integer. */
  @Evaluate
  static long abs(long x, @Of("output") Type type) {
    return x < 0 ? Ints.subtract(0, x, type) : x;
  }

  /** Both zeros give 0.0. */
  @Evaluate
  static double abs(double x) {
    return Math.abs(x);
  }
}
