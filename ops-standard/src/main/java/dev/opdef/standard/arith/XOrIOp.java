package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Sets each bit in which two integers differ. */
@Op(name = "xori")
@Pure
@Commutative
@Example("%r = arith.xori %a, %b : vector<4xi8>")
public interface XOrIOp extends IntegerBinaryOp {}
