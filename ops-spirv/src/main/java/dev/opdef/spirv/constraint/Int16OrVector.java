package dev.opdef.spirv.constraint;

/** Accepts a 16-bit integer or a vector of them. */
@ScalarOrVectorOf(Int16.class)
public @interface Int16OrVector {}
