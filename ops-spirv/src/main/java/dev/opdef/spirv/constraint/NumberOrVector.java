package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;

/** Accepts a float, an integer or a vector of either. */
@AnyOf({FloatOrVector.class, IntegerOrVector.class})
public @interface NumberOrVector {}
