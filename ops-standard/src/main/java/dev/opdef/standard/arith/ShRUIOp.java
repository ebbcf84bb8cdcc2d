package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Pure;

/**
 * Shifts the bits of an integer to the right, and fills up with zeros.
 *
 * <p>The right side is the distance, read as unsigned. Shifting by the width of the type or more
 * gives poison.
 */
@Op(name = "shrui")
@Pure
@Example("%r = arith.shrui %a, %b exact : i32")
public interface ShRUIOp extends ExactOp {}
