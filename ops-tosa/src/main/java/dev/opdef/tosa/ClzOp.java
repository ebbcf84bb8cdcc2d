package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Counts the zero bits above the highest set bit of each element. */
@Op(name = "clz")
@LowersTo(dev.opdef.tosa.spirv.ClzOp.class)
@Supports(type = I32, profiles = PRO_INT)
@SupportsInt64
@Describe(member = "input1", as = "The integers. Zero gives the width of the type.")
@Example(
    value = "%y = tosa.clz %x : (tensor<3xi32>) -> tensor<3xi32>",
    given = "[0, 1, -1]",
    gives = "[32, 31, 0]")
public interface ClzOp extends UnaryOp {
  /** Zero gives the width. */
  @Evaluate
  static long leadingZeros(@Unsigned long x, @Of("output") int width) {
    return (long) Long.numberOfLeadingZeros(x) - (Long.SIZE - width);
  }
}
