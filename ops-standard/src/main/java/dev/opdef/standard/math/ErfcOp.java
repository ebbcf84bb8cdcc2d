package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** One minus Gauss's error function, without losing precision for large operands. */
@Op(name = "erfc")
@Group("Powers")
@Example("%r = math.erfc %a : tensor<?xf32>")
public interface ErfcOp extends FloatUnaryOp {}
