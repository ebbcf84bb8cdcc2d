package dev.opdef.spirv.constraint;

/** Accepts a 32-bit float or a vector of them. */
@ScalarOrVectorOf(Float32.class)
public @interface F32OrVector {}
