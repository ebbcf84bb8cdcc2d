package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Converts between an index and a signed integer. A wider result is filled with the sign, and a
 * narrower one keeps the low bits.
 */
@Op(name = "index_cast")
@Example(value = "%r = arith.index_cast %a : i32 to index", given = "-2", gives = "-2")
public interface IndexCastOp extends IndexConversionOp {
  @Evaluate
  static long convert(long in) {
    return in;
  }
}
