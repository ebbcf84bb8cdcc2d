package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Divides signed integers, and rounds up: 7 by 2 is 4, and -7 by 2 is -3.
 *
 * <p>Dividing by zero is undefined behavior, and so is dividing the lowest value by -1.
 */
@Op(name = "ceildivsi")
@Example("%r = arith.ceildivsi %a, %b : i32")
public interface CeilDivSIOp extends SignedDivisionOp {}
