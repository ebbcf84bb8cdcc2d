package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Keeps the bits that are set in just one operand. */
@Op(name = "bitwise_xor")
@LowersTo(dev.opdef.tosa.spirv.BitwiseXorOp.class)
@Neutral("0")
@WithItself("0")
@Commutative
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Example(
    value = "%y = tosa.bitwise_xor %a, %b : (tensor<2x2xi8>, tensor<1x2xi8>) -> tensor<2x2xi8>",
    given = {"[[12, -1], [5, 6]]", "[[10, 3]]"},
    gives = "[[6, -4], [15, 5]]")
public interface BitwiseXorOp extends UniformBinaryOp {
  /** Returns the bits of just one. */
  @Evaluate
  static long xor(long a, long b) {
    return a ^ b;
  }
}
