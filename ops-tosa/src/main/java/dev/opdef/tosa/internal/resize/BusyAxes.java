package dev.opdef.tosa.internal.resize;

import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ArgMaxOp;
import dev.opdef.tosa.AxisOp;
import dev.opdef.tosa.GatheringOp;
import dev.opdef.tosa.LayoutOp;
import dev.opdef.tosa.MatMulOp;
import dev.opdef.tosa.RescaleOp;
import dev.opdef.tosa.ReshapeOp;
import dev.opdef.tosa.ScatterOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TransposeOp;
import dev.opdef.tosa.internal.Movement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The dimensions of each tensor along which later ops combine elements. Of several sizes of 1, such
 * a one cannot be where the batch is.
 */
final class BusyAxes {
  private final Map<Value<?>, BitSet> busy = new HashMap<>();
  private final Set<Value<?>> fromInputs = new HashSet<>();

  BusyAxes(FuncOp function) {
    List<Operation> ops = new ArrayList<>();
    function.walk(ops::add);
    for (Operation op : ops) {
      if (op.operands().stream().anyMatch(this::varies)) {
        fromInputs.addAll(op.results());
      }
    }
    for (int i = ops.size() - 1; i >= 0; i--) {
      if (ops.get(i) instanceof TensorOp op && op.output().type().hasRank()) {
        noteOperands(op);
      }
    }
  }

  boolean isBusy(Value<?> tensor, int axis) {
    return busy.containsKey(tensor) && busy.get(tensor).get(axis);
  }

  private boolean varies(Value<?> value) {
    return value.isArgument() || fromInputs.contains(value);
  }

  private void noteOperands(TensorOp op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operand(i).type() instanceof TensorType type && type.hasRank()) {
        BitSet axes = busy.computeIfAbsent(op.operand(i), unused -> new BitSet());
        for (int axis = 0; axis < type.rank(); axis++) {
          if (!keepsApart(op, i, axis)) {
            axes.set(axis);
          }
        }
      }
    }
  }

  /** Returns whether an op and its users treat each index of an operand's dimension on its own. */
  private boolean keepsApart(TensorOp op, int operand, int axis) {
    if (op instanceof ReshapeOp) {
      return true;
    }
    int result = axisInResult(op, operand, axis);
    return result >= 0
        && !isBusy(op.output(), result)
        && op.output().type().dim(result)
            == op.operand(operand).as(TensorType.class).type().dim(axis);
  }

  /** Returns -1 for a dimension that the op works along. */
  private int axisInResult(TensorOp op, int operand, int axis) {
    if (op instanceof TransposeOp transpose) {
      return transpose.perms().indexOf(axis);
    } else if (op instanceof AxisOp along) {
      return axis == along.axis()
          ? -1
          : op instanceof ArgMaxOp && axis > along.axis() ? axis - 1 : axis;
    } else if (op instanceof MatMulOp product && operand < 2) {
      // Two computed matrices share a batch. Beside weights, it is in the rows or the columns.
      int free = varies(product.a()) && varies(product.b()) ? 0 : operand + 1;
      return axis == free ? axis : -1;
    }
    boolean isAligned =
        operand < Movement.elementwiseOperands(op)
            || (operand == 0 && (axis == 0 || op instanceof LayoutOp || op instanceof RescaleOp))
            || (axis == 0 && (op instanceof GatheringOp || op instanceof ScatterOp));
    return isAligned ? axis : -1;
  }
}
