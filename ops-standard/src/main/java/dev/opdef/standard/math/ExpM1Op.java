package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Raises e to a power and subtracts 1, without losing precision near zero. */
@Op(name = "expm1")
@Group("Powers")
@Example("%r = math.expm1 %a : f32")
public interface ExpM1Op extends FloatUnaryOp {}
