package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/**
 * Picks the greater of two floats, or NaN if either is NaN. Of the two zeros, the positive one
 * counts as greater.
 */
@Op(name = "maximumf")
@Commutative
@Example("%r = arith.maximumf %a, %b : f32")
public interface MaximumFOp extends FloatBinaryOp {}
