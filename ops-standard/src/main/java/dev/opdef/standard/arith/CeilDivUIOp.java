package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Divides unsigned integers, and rounds up: 7 by 2 is 4.
 *
 * <p>Dividing by zero is undefined behavior.
 */
@Op(name = "ceildivui")
@Example("%r = arith.ceildivui %a, %b : index")
public interface CeilDivUIOp extends DivisionOp {}
