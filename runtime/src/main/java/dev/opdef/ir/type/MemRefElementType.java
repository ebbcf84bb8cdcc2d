package dev.opdef.ir.type;

/** A dialect's type that may be the element of a memref. */
public interface MemRefElementType extends Type {}
