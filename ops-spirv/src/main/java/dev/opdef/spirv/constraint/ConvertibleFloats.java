package dev.opdef.spirv.constraint;

/** Accepts a float of any format, or a vector or cooperative matrix of them. */
@ComponentsOf(AnyFloat.class)
public @interface ConvertibleFloats {}
