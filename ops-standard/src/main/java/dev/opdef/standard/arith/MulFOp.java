package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/** Multiplies two floats. */
@Op(name = "mulf")
@Commutative
@Example("%r = arith.mulf %a, %b fastmath<fast> : vector<4xf32>")
public interface MulFOp extends FloatBinaryOp {}
