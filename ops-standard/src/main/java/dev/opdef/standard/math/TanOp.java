package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The tangent of an angle. */
@Op(name = "tan")
@Group("Angles")
@Example("%r = math.tan %a : f16")
public interface TanOp extends FloatUnaryOp {}
