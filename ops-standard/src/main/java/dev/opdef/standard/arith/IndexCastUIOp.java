package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Converts between an index and an unsigned integer. A wider result is filled with zeros, and a
 * narrower one keeps the low bits.
 */
@Op(name = "index_castui")
@Example("%r = arith.index_castui %a : index to i64")
public interface IndexCastUIOp extends IndexConversionOp {}
