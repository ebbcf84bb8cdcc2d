package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float up to a whole number. */
@Op(name = "ceil")
@Example("%r = math.ceil %a : f64")
public interface CeilOp extends FloatUnaryOp {}
