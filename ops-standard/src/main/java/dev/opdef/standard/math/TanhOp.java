package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The hyperbolic tangent. */
@Op(name = "tanh")
@Group("Angles")
@Example("%r = math.tanh %a : tensor<?xf32>")
public interface TanhOp extends FloatUnaryOp {}
