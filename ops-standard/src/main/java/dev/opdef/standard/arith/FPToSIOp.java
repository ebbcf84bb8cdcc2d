package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Converts the whole part of a float to a signed integer.
 *
 * <p>If the integer type cannot hold that number, the result is poison.
 */
@Op(name = "fptosi")
@Example("%r = arith.fptosi %a : f32 to i32")
public interface FPToSIOp extends FloatToIntegerOp {}
