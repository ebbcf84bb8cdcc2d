package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Pure;

/**
 * Shifts the bits of an integer to the right, and fills up with its sign.
 *
 * <p>The right side is the distance, read as unsigned. Shifting by the width of the type or more
 * gives poison.
 */
@Op(name = "shrsi")
@Pure
@Example("%r = arith.shrsi %a, %b : i32")
public interface ShRSIOp extends ExactOp {}
