package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;

/** Accepts what an atomic can read or write. */
@AnyOf({Numerical.class, FloatVector.class})
public @interface AtomicNumber {}
