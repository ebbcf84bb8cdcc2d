package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatBinaryOp;

/** Gives the left float the sign of the right one. */
@Op(name = "copysign")
@Example("%r = math.copysign %a, %b : f32")
public interface CopySignOp extends FloatBinaryOp {}
