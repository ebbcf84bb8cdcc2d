package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;

/** Accepts a number or a boolean. */
@AnyOf({Numerical.class, SpirvBool.class})
public @interface SpirvScalar {}
