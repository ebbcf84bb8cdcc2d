package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is finite, and neither zero nor subnormal. */
@Op(name = "isnormal")
@Example("%r = math.isnormal %a : f32")
public interface IsNormalOp extends ClassificationOp {}
