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

/** Keeps the bits that are set in both operands. */
@Op(name = "bitwise_and")
@LowersTo(dev.opdef.tosa.spirv.BitwiseAndOp.class)
@Idempotent
@Neutral("-1")
@Absorbing("0")
@Commutative
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Example(
    value = "%y = tosa.bitwise_and %a, %b : (tensor<2x2xi8>, tensor<1x2xi8>) -> tensor<2x2xi8>",
    given = {"[[12, -1], [5, 6]]", "[[10, 3]]"},
    gives = "[[8, 3], [0, 2]]")
public interface BitwiseAndOp extends UniformBinaryOp {
  /** Returns the bits of both. */
  @Evaluate
  static long and(long a, long b) {
    return a & b;
  }
}
