package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is NaN. */
@Op(name = "isnan")
@Example("%r = math.isnan %a : f32")
public interface IsNaNOp extends ClassificationOp {}
