package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The number that has a given hyperbolic sine. */
@Op(name = "asinh")
@Group("Angles")
@Example("%r = math.asinh %a : f32")
public interface AsinhOp extends FloatUnaryOp {}
