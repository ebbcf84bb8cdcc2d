package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Divides signed integers, and rounds down: -7 by 2 is -4.
 *
 * <p>Dividing by zero is undefined behavior, and so is dividing the lowest value by -1.
 */
@Op(name = "floordivsi")
@Example("%r = arith.floordivsi %a, %b : i32")
public interface FloorDivSIOp extends SignedDivisionOp {}
