package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/** Adds two integers. */
@Op(name = "addi")
@Commutative
@Example("%r = arith.addi %a, %b : i32")
@Example("%r = arith.addi %a, %b overflow<nsw, nuw> : vector<4xi8>")
public interface AddIOp extends WrappingOp {}
