package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The cosine of an angle. */
@Op(name = "cos")
@Group("Angles")
@Example("%r = math.cos %a : vector<4xf32>")
public interface CosOp extends FloatUnaryOp {}
