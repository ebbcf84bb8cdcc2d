package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/**
 * Picks the lesser of two floats, or NaN if either is NaN. Of the two zeros, the negative one
 * counts as lesser.
 */
@Op(name = "minimumf")
@Commutative
@Example("%r = arith.minimumf %a, %b : f32")
public interface MinimumFOp extends FloatBinaryOp {}
