package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Flips the sign of a float. */
@Op(name = "negf")
@Example("%r = arith.negf %a : f32")
public interface NegFOp extends FloatUnaryOp {}
