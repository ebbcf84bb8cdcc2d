package dev.opdef.spirv.constraint;

/** Accepts an integer or a vector of them. */
@ScalarOrVectorOf(SpirvInteger.class)
public @interface IntegerOrVector {}
