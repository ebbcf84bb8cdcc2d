package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Raises e to a power. */
@Op(name = "exp")
@Group("Powers")
@Example("%r = math.exp %a : f16")
public interface ExpOp extends FloatUnaryOp {}
