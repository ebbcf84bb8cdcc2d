package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Sets each bit that is set in both integers. */
@Op(name = "andi")
@Pure
@Commutative
@Example("%r = arith.andi %a, %b : i1")
public interface AndIOp extends IntegerBinaryOp {}
