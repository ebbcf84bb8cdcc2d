package dev.opdef.spirv.constraint;

/** Accepts a number, or a vector or cooperative matrix of them. */
@ComponentsOf(Numerical.class)
public @interface NumericComponents {}
