package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Picks the greater of two signed integers. */
@Op(name = "maxsi")
@Pure
@Commutative
@Example("%r = arith.maxsi %a, %b : i32")
public interface MaxSIOp extends IntegerBinaryOp {}
