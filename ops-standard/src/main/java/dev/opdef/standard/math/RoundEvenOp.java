package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float to the nearest whole number, and a half to the even one: 2.5 gives 2. */
@Op(name = "roundeven")
@Example("%r = math.roundeven %a : tensor<?xf32>")
public interface RoundEvenOp extends FloatUnaryOp {}
