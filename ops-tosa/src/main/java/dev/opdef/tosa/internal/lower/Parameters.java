package dev.opdef.tosa.internal.lower;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.ConstOp;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.RescaleOp;
import dev.opdef.tosa.ReshapeOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.SliceOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.retype.Numbers;
import dev.opdef.tosa.internal.rewrite.Replacements;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Respells the operands and attributes on which an instruction is stricter than its tosa op. */
final class Parameters {
  private Parameters() {}

  static void adapt(Operation root) {
    List<TensorOp> ops = new ArrayList<>();
    root.walk(TensorOp.class, ops::add);
    for (TensorOp op : ops) {
      dropNotes(op);
      if (op instanceof ReshapeOp reshape) {
        writeOut(reshape.shape(), op);
      } else if (op instanceof SliceOp slice) {
        writeOut(slice.size(), op);
      } else if (op instanceof RescaleOp rescale) {
        int last = op.operandCount() - 1;
        giveSign(op, last - 1, Elements.stored(rescale.input()));
        giveSign(op, last, Elements.stored(rescale.output()));
      }
    }
  }

  /** An instruction has no place for the attributes that exporters add. */
  private static void dropNotes(TensorOp op) {
    if (!(op instanceof ConstOp)) {
      op.extraAttributes().asMap().keySet().forEach(op::removeAttribute);
    }
  }

  /** An instruction takes no -1 among the sizes that are its last operand. */
  private static void writeOut(Value<ShapeType> sizes, TensorOp op) {
    if (sizes.definingOp(ConstShapeOp.class).isPresent()) {
      Replacements.settledSizes(ShapeValues.of(sizes, Diagnostics.of(op)), op, Builder.before(op))
          .ifPresent(settled -> Replacements.constantOperand(op, op.operandCount() - 1, settled));
    }
  }

  /** A zero point has the very type of its tensor's elements. */
  private static void giveSign(TensorOp op, int zeroPoint, Type element) {
    Optional<DenseElementsAttribute> data = Constants.DECLARED.integersOf(op.operand(zeroPoint));
    if (data.isPresent() && !Elements.stored(op.operand(zeroPoint)).equals(element)) {
      TensorType type = TensorType.of(data.get().type().shape(), element);
      ConstOp respelled =
          new TosaOps(Builder.before(op)).const_(Numbers.EXACT.dense(data.get(), type));
      Replacements.constantOperand(op, zeroPoint, respelled.output());
    }
  }
}
