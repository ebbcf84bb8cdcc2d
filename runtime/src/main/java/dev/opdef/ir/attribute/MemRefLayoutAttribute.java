package dev.opdef.ir.attribute;

/** A dialect's attribute that a memref takes as its layout, and not as its memory space. */
public interface MemRefLayoutAttribute extends Attribute {}
