package dev.opdef.ir.definition;

/**
 * An op or a family that a trait names.
 *
 * @param javaType its interface
 * @param name the op's full name, or the family's simple one
 */
public record OpRef(Class<?> javaType, String name) {}
