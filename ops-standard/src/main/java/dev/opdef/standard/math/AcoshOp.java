package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The number, zero or above, that has a given hyperbolic cosine. */
@Op(name = "acosh")
@Group("Angles")
@Example("%r = math.acosh %a : f64")
public interface AcoshOp extends FloatUnaryOp {}
