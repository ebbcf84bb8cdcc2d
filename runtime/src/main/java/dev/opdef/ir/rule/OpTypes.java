package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;

/** The types of an op's operands and results, seen as one row with the operands first. */
final class OpTypes {
  private static final Shape SCALAR = Shape.of();

  private OpTypes() {}

  static Type at(Operation op, int position) {
    int operands = op.operandCount();
    return (position < operands ? op.operand(position) : op.result(position - operands)).type();
  }

  /** Returns the shape of a type, which for a scalar has rank 0. */
  static Shape shapeOf(Type type) {
    if (type instanceof TensorType tensor) {
      return tensor.shape(); // Spares the slow test for an interface.
    }
    return type instanceof ShapedType shaped ? shaped.shape() : SCALAR;
  }

  static void requireOperands(Operation op, Diagnostics out) {
    if (op.operandCount() == 0) {
      throw out.error("expected 1 or more operands, but found 0");
    }
  }

  static void requireOperandsAndResults(Operation op, Diagnostics out) {
    requireOperands(op, out);
    if (op.resultCount() == 0) {
      throw out.error("expected 1 or more results");
    }
  }

  /** Returns whether the first {@code count} types are all scalars, or could all have one shape. */
  static boolean haveCompatibleShapes(Operation op, int count) {
    Type first = at(op, 0);
    Shape known = shapeOf(first);
    for (int i = 1; i < count; i++) {
      Type type = at(op, i);
      if ((type instanceof ShapedType) != (first instanceof ShapedType)
          || isScalable(type) != isScalable(first)
          || !known.isCompatibleWith(shapeOf(type))) {
        return false;
      }
      known = known.equals(shapeOf(type)) ? known : known.refine(shapeOf(type));
    }
    return true;
  }

  private static boolean isScalable(Type type) {
    return type instanceof VectorType vector && vector.isScalable();
  }
}
