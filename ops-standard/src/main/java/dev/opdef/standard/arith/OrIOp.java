package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Sets each bit that is set in either integer. */
@Op(name = "ori")
@Pure
@Commutative
@Example("%r = arith.ori %a, %b : i32")
public interface OrIOp extends IntegerBinaryOp {}
