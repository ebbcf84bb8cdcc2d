package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Divides signed integers, and rounds toward zero: -7 by 2 is -3.
 *
 * <p>Dividing by zero is undefined behavior, and so is dividing the lowest value by -1.
 */
@Op(name = "divsi")
@Example("%r = arith.divsi %a, %b : i32")
@Example("%r = arith.divsi %a, %b exact : vector<4xi16>")
public interface DivSIOp extends SignedDivisionOp, ExactOp {}
