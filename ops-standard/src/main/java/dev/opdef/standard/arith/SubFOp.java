package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Subtracts the right float from the left one. */
@Op(name = "subf")
@Example("%r = arith.subf %a, %b : f64")
public interface SubFOp extends FloatBinaryOp {}
