package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.internal.arith.SignBits;

/** Flips the sign of a float. */
@Op(name = "negf")
@Involution
@Describe(member = "operand", as = "The float to negate.")
@Describe(member = "result", as = "The same bits with the other sign, for a zero or a NaN too.")
@Example(value = "%r = arith.negf %a : vector<2xf32>", given = "[1.5, 0]", gives = "[-1.5, -0.0]")
public interface NegFOp extends FloatUnaryOp {
  @Evaluate
  @Bits
  static long negate(@Bits long a, @Of("result") FloatType type) {
    return SignBits.flipped(a, type);
  }
}
