package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The sine of an angle. */
@Op(name = "sin")
@Group("Angles")
@Example("%r = math.sin %a : f64")
public interface SinOp extends FloatUnaryOp {}
