package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The logarithm to the base e. */
@Op(name = "log")
@Group("Powers")
@Example("%r = math.log %a : f64")
public interface LogOp extends FloatUnaryOp {}
