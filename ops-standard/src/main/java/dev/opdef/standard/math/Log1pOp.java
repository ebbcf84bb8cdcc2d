package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Adds 1 and takes the logarithm to the base e, without losing precision near zero. */
@Op(name = "log1p")
@Group("Powers")
@Example("%r = math.log1p %a : tensor<?xf32>")
public interface Log1pOp extends FloatUnaryOp {}
