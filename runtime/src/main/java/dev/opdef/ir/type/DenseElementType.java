package dev.opdef.ir.type;

/**
 * A dialect's element type whose values dense data can hold, such as a quantized type. The data is
 * written as a hexadecimal string, which MLIR 22 reads too.
 */
public interface DenseElementType extends Type {
  /** Returns the builtin integer or float type in which one element is stored. */
  Type storageType();
}
