package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;

/**
 * Checks that an op takes and gives either scalars, or vectors or tensors of one shape.
 *
 * @hidden
 */
public record ElementwiseRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    int operands = 0;
    int results = 0;
    for (int i = 0; i < op.operandCount(); i++) {
      operands += isContainer(op.operand(i).type()) ? 1 : 0;
    }
    for (int i = 0; i < op.resultCount(); i++) {
      results += isContainer(op.result(i).type()) ? 1 : 0;
    }
    if (operands == 0 && results == 0) {
      return;
    }
    out.require(
        operands > 0, "if a result is non-scalar, then at least one operand must be non-scalar");
    out.require(
        results > 0,
        "if an operand is non-scalar, then there must be at least one non-scalar result");
    out.require(
        results == op.resultCount(),
        "if an operand is non-scalar, then all results must be non-scalar");
    out.require(
        containersAgree(op),
        "all non-scalar operands/results must have the same shape and base type");
  }

  private static boolean containersAgree(Operation op) {
    Type first = op.result(0).type();
    Shape known = OpTypes.shapeOf(first);
    for (int i = 0; i < op.operandCount() + op.resultCount(); i++) {
      Type type = OpTypes.at(op, i);
      if (isContainer(type) && !type.equals(first)) {
        if (!isSameContainer(first, type) || !known.isCompatibleWith(OpTypes.shapeOf(type))) {
          return false;
        }
        known = known.refine(OpTypes.shapeOf(type));
      }
    }
    return true;
  }

  private static boolean isSameContainer(Type one, Type other) {
    if (one instanceof VectorType vector) {
      return other instanceof VectorType second && vector.isScalable() == second.isScalable();
    }
    return other instanceof TensorType
        && OpTypes.shapeOf(one).hasRank() == OpTypes.shapeOf(other).hasRank();
  }

  private static boolean isContainer(Type type) {
    return type instanceof TensorType || type instanceof VectorType;
  }
}
