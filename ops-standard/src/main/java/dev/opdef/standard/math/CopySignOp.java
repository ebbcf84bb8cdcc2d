package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.arith.FloatBinaryOp;
import dev.opdef.standard.internal.arith.SignBits;

/** Gives the left float the sign of the right one. */
@Op(name = "copysign")
@Describe(member = "lhs", as = "The float that gives the magnitude.")
@Describe(member = "rhs", as = "The float that gives the sign, which a zero has too.")
@Describe(member = "result", as = "The bits of `lhs`, with the sign bit of `rhs`.")
@Example(
    value = "%r = math.copysign %a, %b : f32",
    given = {"1.5", "-0.0"},
    gives = "-1.5")
public interface CopySignOp extends FloatBinaryOp {
  @Evaluate
  @Bits
  static long copySign(@Bits long magnitude, @Bits long sign, @Of("result") FloatType type) {
    return SignBits.copied(magnitude, sign, type);
  }
}
