package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/**
 * Picks the greater of two floats, and passes over one that is NaN. Of the two zeros, it may pick
 * either.
 */
@Op(name = "maxnumf")
@Commutative
@Example("%r = arith.maxnumf %a, %b : f32")
public interface MaxNumFOp extends FloatBinaryOp {}
