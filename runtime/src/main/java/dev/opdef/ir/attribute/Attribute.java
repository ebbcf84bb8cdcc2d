package dev.opdef.ir.attribute;

/**
 * A constant that an op carries. Attributes are immutable, compare with {@code equals}, and give
 * their MLIR text from {@code toString}. A dialect's attributes implement {@link DialectAttribute}.
 */
public interface Attribute {}
