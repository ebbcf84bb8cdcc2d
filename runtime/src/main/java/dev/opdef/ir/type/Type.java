package dev.opdef.ir.type;

/**
 * The type of a value. Types are immutable, compare with {@code equals}, and give their MLIR text
 * from {@code toString}. A dialect's types implement {@link DialectType}.
 */
public interface Type {}
