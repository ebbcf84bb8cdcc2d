package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;

/** Converts a float to a type with more bits. */
@Op(name = "extf")
@Format("$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
@Describe(member = "out", as = "The same number, in the wider type.")
@Example(value = "%r = arith.extf %a : f16 to f32", given = "0.375", gives = "0.375")
public interface ExtFOp extends FloatCastOp, WideningOp {
  @Evaluate
  static double widen(double in) {
    return in;
  }
}
