package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Gives what is left over by an unsigned division.
 *
 * <p>Dividing by zero is undefined behavior.
 */
@Op(name = "remui")
@Example("%r = arith.remui %a, %b : index")
public interface RemUIOp extends DivisionOp {}
