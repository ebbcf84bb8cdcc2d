package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Picks the lesser of two signed integers. */
@Op(name = "minsi")
@Pure
@Commutative
@Example("%r = arith.minsi %a, %b : i32")
public interface MinSIOp extends IntegerBinaryOp {}
