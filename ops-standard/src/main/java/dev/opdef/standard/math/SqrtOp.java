package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The square root. */
@Op(name = "sqrt")
@Group("Powers")
@Example("%r = math.sqrt %a : f32")
public interface SqrtOp extends FloatUnaryOp {}
