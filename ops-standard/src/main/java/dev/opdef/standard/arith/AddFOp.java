package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/** Adds two floats. */
@Op(name = "addf")
@Commutative
@Example("%r = arith.addf %a, %b : f32")
@Example("%r = arith.addf %a, %b fastmath<nnan,ninf> : tensor<4x?xbf16>")
public interface AddFOp extends FloatBinaryOp {}
