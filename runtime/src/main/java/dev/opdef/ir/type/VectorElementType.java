package dev.opdef.ir.type;

/** A dialect's type that may be the element of a vector, as the builtin numbers may. */
public interface VectorElementType extends Type {}
