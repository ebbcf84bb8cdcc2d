package dev.opdef.ir.spi;

/**
 * Marks the class of an attribute whose body may lack its type, so that it is always printed whole.
 *
 * @hidden
 */
public interface SelfTyped {}
