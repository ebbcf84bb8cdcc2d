package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Converts the whole part of a float to an unsigned integer.
 *
 * <p>If the integer type cannot hold that number, the result is poison.
 */
@Op(name = "fptoui")
@Example("%r = arith.fptoui %a : f64 to i8")
public interface FPToUIOp extends FloatToIntegerOp {}
