package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.arith.FloatUnaryOp;
import dev.opdef.standard.internal.arith.SignBits;

/** Clears the sign of a float. */
@Op(name = "absf")
@Idempotent
@Describe(member = "operand", as = "A float of either sign.")
@Describe(member = "result", as = "The same bits without the sign, for a NaN too.")
@Example(value = "%r = math.absf %a : f32", given = "-1.5", gives = "1.5")
public interface AbsFOp extends FloatUnaryOp {
  @Evaluate
  @Bits
  static long magnitude(@Bits long x, @Of("result") FloatType type) {
    return SignBits.copied(x, 0, type);
  }
}
