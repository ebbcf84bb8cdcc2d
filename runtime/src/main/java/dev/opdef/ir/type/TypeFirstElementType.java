package dev.opdef.ir.type;

/**
 * A {@link DenseElementType} whose data is printed with the type first, and with the storage type
 * on each element: {@code dense<tensor<2x!demo.byte> : [1 : i8, 2 : i8]>}.
 */
public interface TypeFirstElementType extends DenseElementType {}
