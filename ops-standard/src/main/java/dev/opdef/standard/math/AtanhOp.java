package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The number that has a given hyperbolic tangent. */
@Op(name = "atanh")
@Group("Angles")
@Example("%r = math.atanh %a : vector<4xf32>")
public interface AtanhOp extends FloatUnaryOp {}
