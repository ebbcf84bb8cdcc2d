package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Shifts the bits of an integer to the left, and fills up with zeros.
 *
 * <p>The right side is the distance, read as unsigned. Shifting by the width of the type or more
 * gives poison.
 */
@Op(name = "shli")
@Example("%r = arith.shli %a, %b : i32")
public interface ShLIOp extends WrappingOp {}
