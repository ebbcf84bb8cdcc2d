package dev.opdef.spirv.constraint;

/** Accepts a vector of floats. */
@FixedVectorOf(SpirvFloat.class)
public @interface FloatVector {}
