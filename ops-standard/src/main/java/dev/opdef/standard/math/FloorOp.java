package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float down to a whole number. */
@Op(name = "floor")
@Example("%r = math.floor %a : vector<4xf32>")
public interface FloorOp extends FloatUnaryOp {}
