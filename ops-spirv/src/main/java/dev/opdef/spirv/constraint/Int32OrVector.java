package dev.opdef.spirv.constraint;

/** Accepts a 32-bit integer or a vector of them. */
@ScalarOrVectorOf(Int32.class)
public @interface Int32OrVector {}
