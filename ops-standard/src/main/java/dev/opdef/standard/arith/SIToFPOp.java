package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;

/** Converts a signed integer to a float. */
@Op(name = "sitofp")
@Example(value = "%r = arith.sitofp %a : i32 to f32", given = "-3", gives = "-3")
public interface SIToFPOp extends IntegerToFloatOp {
  @Evaluate
  static double convert(long in, @Of("out") FloatType type) {
    return Scalars.toFloat(in, type);
  }
}
