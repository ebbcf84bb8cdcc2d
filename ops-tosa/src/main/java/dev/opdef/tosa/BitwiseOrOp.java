package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Keeps the bits that are set in either operand. */
@Op(name = "bitwise_or")
@LowersTo(dev.opdef.tosa.spirv.BitwiseOrOp.class)
@Idempotent
@Neutral("0")
@Absorbing("-1")
@Commutative
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Example(
    value = "%y = tosa.bitwise_or %a, %b : (tensor<2x2xi8>, tensor<1x2xi8>) -> tensor<2x2xi8>",
    given = {"[[12, -1], [5, 6]]", "[[10, 3]]"},
    gives = "[[14, -1], [15, 7]]")
public interface BitwiseOrOp extends UniformBinaryOp {
  /** Returns the bits of either. */
  @Evaluate
  static long or(long a, long b) {
    return a | b;
  }
}
