package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Raises 2 to a power. */
@Op(name = "exp2")
@Group("Powers")
@Example("%r = math.exp2 %a : tensor<?xf32>")
public interface Exp2Op extends FloatUnaryOp {}
