package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Subtracts the right integer from the left one. */
@Op(name = "subi")
@Example("%r = arith.subi %a, %b overflow<nuw> : index")
public interface SubIOp extends WrappingOp {}
