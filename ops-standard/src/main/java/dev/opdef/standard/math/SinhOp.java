package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The hyperbolic sine. */
@Op(name = "sinh")
@Group("Angles")
@Example("%r = math.sinh %a : vector<4xf32>")
public interface SinhOp extends FloatUnaryOp {}
