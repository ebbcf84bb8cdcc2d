package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** One divided by the square root. */
@Op(name = "rsqrt")
@Group("Powers")
@Example("%r = math.rsqrt %a : f64")
public interface RsqrtOp extends FloatUnaryOp {}
