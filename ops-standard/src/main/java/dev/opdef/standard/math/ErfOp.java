package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Gauss's error function. */
@Op(name = "erf")
@Group("Powers")
@Example("%r = math.erf %a : f16")
public interface ErfOp extends FloatUnaryOp {}
