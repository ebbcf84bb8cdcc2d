package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Flips every bit. */
@Op(name = "bitwise_not")
@LowersTo(dev.opdef.tosa.spirv.BitwiseNotOp.class)
@Involution
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Example(
    value = "%y = tosa.bitwise_not %x : (tensor<3xi8>) -> tensor<3xi8>",
    given = "[0, 5, -128]",
    gives = "[-1, -6, 127]")
public interface BitwiseNotOp extends UnaryOp {
  /** Returns the flipped bits. */
  @Evaluate
  static long not(long x) {
    return ~x;
  }
}
