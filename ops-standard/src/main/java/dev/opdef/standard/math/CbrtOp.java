package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The cube root, which has the sign of the operand. */
@Op(name = "cbrt")
@Group("Powers")
@Example("%r = math.cbrt %a : vector<4xf32>")
public interface CbrtOp extends FloatUnaryOp {}
