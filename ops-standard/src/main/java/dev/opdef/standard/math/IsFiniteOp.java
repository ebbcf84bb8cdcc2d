package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is neither infinite nor NaN. */
@Op(name = "isfinite")
@Example("%r = math.isfinite %a : f32")
public interface IsFiniteOp extends ClassificationOp {}
