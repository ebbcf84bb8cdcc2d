package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The hyperbolic cosine. */
@Op(name = "cosh")
@Group("Angles")
@Example("%r = math.cosh %a : f16")
public interface CoshOp extends FloatUnaryOp {}
