package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The angle from -π/2 to π/2 that has a given tangent. */
@Op(name = "atan")
@Group("Angles")
@Example("%r = math.atan %a : f64")
public interface AtanOp extends FloatUnaryOp {}
