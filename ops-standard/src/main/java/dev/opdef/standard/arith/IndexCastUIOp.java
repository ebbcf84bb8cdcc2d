package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Unsigned;

/**
 * Converts between an index and an unsigned integer. A wider result is filled with zeros, and a
 * narrower one keeps the low bits.
 */
@Op(name = "index_castui")
@Example(value = "%r = arith.index_castui %a : i8 to index", given = "-2", gives = "254")
public interface IndexCastUIOp extends IndexConversionOp {
  @Evaluate
  static long convert(@Unsigned long in) {
    return in;
  }
}
