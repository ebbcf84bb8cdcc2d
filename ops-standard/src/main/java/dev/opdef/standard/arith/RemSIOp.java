package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Gives what is left over by a signed division. It has the sign of the left side: -7 by 2 leaves
 * -1.
 *
 * <p>Dividing by zero is undefined behavior.
 */
@Op(name = "remsi")
@Example("%r = arith.remsi %a, %b : i32")
public interface RemSIOp extends SignedDivisionOp {}
