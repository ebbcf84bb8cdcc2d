package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;

/** Converts a float to an unsigned integer, and drops its fraction. */
@Op(name = "fptoui")
@Example(value = "%r = arith.fptoui %a : f64 to i8", given = "2.7", gives = "2")
@Example(value = "%r = arith.fptoui %a : f32 to i8", given = "256", gives = "undefined")
public interface FPToUIOp extends FloatToIntegerOp {
  @Evaluate
  static long convert(double in, @Of("out") int width) {
    return Scalars.toUnsigned(in, width);
  }
}
