package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatBinaryOp;

/** Raises the left float to the power of the right one. */
@Op(name = "powf")
@Group("Powers")
@Example("%r = math.powf %a, %b fastmath<afn> : f32")
public interface PowFOp extends FloatBinaryOp {}
