package dev.opdef.tosa.internal.lower;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.internal.retype.Numbers;
import java.util.Optional;

/** The data and the ids of a model's constants. */
final class GraphConstants {
  /** The attribute of a constant whose data the application supplies. */
  static final String ID = "grapharm.graph_constant_id";

  private GraphConstants() {}

  /** Returns what an op gives, if it is a constant tensor or shape. */
  static Optional<ElementsAttribute> valuesOf(Operation op) {
    boolean isOfModel =
        op.has(ConstantLike.class)
            && op.resultCount() == 1
            && (op.result(0).type() instanceof TensorType
                || op.result(0).type() instanceof ShapeType);
    return isOfModel
            && Values.constantOf(op.result(0)).orElse(null) instanceof ElementsAttribute values
        ? Optional.of(values)
        : Optional.empty();
  }

  static Optional<Integer> idOf(Operation constant, Diagnostics out) {
    return constant
        .attribute(ID)
        .map(
            id -> {
              if (id instanceof IntegerAttribute number && number.type().equals(IntegerType.I32)) {
                return (int) number.longValue();
              }
              throw out.error("needs an i32 as '" + ID + "', but got " + id);
            });
  }

  /** Returns the data of a constant as a graph has it. */
  static DenseElementsAttribute dataOf(Operation constant, ArmTensorType type, Diagnostics out) {
    if (constant instanceof ConstShapeOp shape && shape.output().type().rank() == 0) {
      return DenseElementsAttribute.ofInts(type, 1);
    }
    ElementsAttribute values =
        valuesOf(constant)
            .filter(Numbers::areAtHand)
            .orElseThrow(() -> out.error("has data that is missing from the file"));
    return Numbers.EXACT.dense(values, type);
  }
}
