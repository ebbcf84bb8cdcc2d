package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Converts a signed integer to a float. */
@Op(name = "sitofp")
@Example("%r = arith.sitofp %a : i32 to f32")
public interface SIToFPOp extends IntegerToFloatOp {}
