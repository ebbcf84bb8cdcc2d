package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Gives what is left over when the quotient of two floats is cut to a whole number. It has the sign
 * of the left side.
 */
@Op(name = "remf")
@Example("%r = arith.remf %a, %b : f32")
public interface RemFOp extends FloatBinaryOp {}
