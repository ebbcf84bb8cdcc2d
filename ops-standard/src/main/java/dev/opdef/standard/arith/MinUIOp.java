package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Picks the lesser of two unsigned integers. */
@Op(name = "minui")
@Pure
@Commutative
@Example("%r = arith.minui %a, %b : index")
public interface MinUIOp extends IntegerBinaryOp {}
