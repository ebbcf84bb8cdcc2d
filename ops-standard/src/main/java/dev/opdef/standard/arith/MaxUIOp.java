package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Picks the greater of two unsigned integers. */
@Op(name = "maxui")
@Pure
@Commutative
@Example("%r = arith.maxui %a, %b : i8")
public interface MaxUIOp extends IntegerBinaryOp {}
