package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;

/** Accepts an integer or a float. */
@AnyOf({SpirvInteger.class, AnyFloat.class})
public @interface Numerical {}
