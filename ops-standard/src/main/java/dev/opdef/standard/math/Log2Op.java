package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The logarithm to the base 2. */
@Op(name = "log2")
@Group("Powers")
@Example("%r = math.log2 %a : vector<4xf32>")
public interface Log2Op extends FloatUnaryOp {}
