package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/** Multiplies two integers. */
@Op(name = "muli")
@Commutative
@Example("%r = arith.muli %a, %b : tensor<?xi64>")
public interface MulIOp extends WrappingOp {}
