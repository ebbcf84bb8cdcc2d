package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is an infinity, of either sign. */
@Op(name = "isinf")
@Example("%r = math.isinf %a : f32")
public interface IsInfOp extends ClassificationOp {}
