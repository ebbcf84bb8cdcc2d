package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The angle from -π/2 to π/2 that has a given sine. */
@Op(name = "asin")
@Group("Angles")
@Example("%r = math.asin %a : tensor<?xf32>")
public interface AsinOp extends FloatUnaryOp {}
