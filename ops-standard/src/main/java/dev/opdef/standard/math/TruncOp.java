package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Drops the fraction of a float: -2.7 gives -2. */
@Op(name = "trunc")
@Example("%r = math.trunc %a : f32")
public interface TruncOp extends FloatUnaryOp {}
