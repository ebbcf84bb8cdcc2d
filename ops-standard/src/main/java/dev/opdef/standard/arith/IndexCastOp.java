package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Converts between an index and a signed integer. A wider result is filled with the sign, and a
 * narrower one keeps the low bits.
 */
@Op(name = "index_cast")
@Example("%r = arith.index_cast %a : i32 to index")
public interface IndexCastOp extends IndexConversionOp {}
