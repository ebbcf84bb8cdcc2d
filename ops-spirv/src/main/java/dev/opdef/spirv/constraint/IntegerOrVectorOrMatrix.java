package dev.opdef.spirv.constraint;

/** Accepts an integer, or a vector or cooperative matrix of them. */
@ComponentsOf(SpirvInteger.class)
public @interface IntegerOrVectorOrMatrix {}
