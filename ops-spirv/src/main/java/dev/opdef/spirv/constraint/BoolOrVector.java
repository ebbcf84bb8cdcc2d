package dev.opdef.spirv.constraint;

/** Accepts a boolean or a vector of them. */
@ScalarOrVectorOf(SpirvBool.class)
public @interface BoolOrVector {}
