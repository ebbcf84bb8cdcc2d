package dev.opdef.spirv.constraint;

/** Accepts a float, or a vector or cooperative matrix of them. */
@ComponentsOf(SpirvFloat.class)
public @interface FloatOrVectorOrMatrix {}
