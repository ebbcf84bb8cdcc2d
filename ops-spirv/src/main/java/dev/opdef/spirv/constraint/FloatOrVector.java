package dev.opdef.spirv.constraint;

/** Accepts a float or a vector of them. */
@ScalarOrVectorOf(SpirvFloat.class)
public @interface FloatOrVector {}
