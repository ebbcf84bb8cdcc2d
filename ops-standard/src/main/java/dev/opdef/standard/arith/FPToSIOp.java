package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;

/** Converts a float to a signed integer, and drops its fraction. */
@Op(name = "fptosi")
@Example(value = "%r = arith.fptosi %a : f32 to i32", given = "-2.7", gives = "-2")
public interface FPToSIOp extends FloatToIntegerOp {
  @Evaluate
  static long convert(double in, @Of("out") int width) {
    return Scalars.toSigned(in, width);
  }
}
