package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Clears the sign of a float. */
@Op(name = "absf")
@Example("%r = math.absf %a : f32")
public interface AbsFOp extends FloatUnaryOp {}
