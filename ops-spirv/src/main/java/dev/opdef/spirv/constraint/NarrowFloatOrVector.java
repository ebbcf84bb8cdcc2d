package dev.opdef.spirv.constraint;

/** Accepts a float of 16 or 32 bits, or a vector of them. */
@ScalarOrVectorOf(NarrowFloat.class)
public @interface NarrowFloatOrVector {}
