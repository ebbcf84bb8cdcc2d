package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Divides unsigned integers, and rounds down.
 *
 * <p>Dividing by zero is undefined behavior.
 */
@Op(name = "divui")
@Example("%r = arith.divui %a, %b : index")
public interface DivUIOp extends DivisionOp, ExactOp {}
