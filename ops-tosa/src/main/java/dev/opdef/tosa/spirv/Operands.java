package dev.opdef.tosa.spirv;

import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.spirv.rule.TensorListKind;

/** Connects the instructions' tensors to the shape rules, which the tosa dialect shares. */
final class Operands {
  private Operands() {}

  /** Returns a tensor type. Its sizes are all known or none is, so one unknown hides the rest. */
  static ArmTensorType tensor(Shape shape, Type elementType) {
    return ArmTensorType.of(
        elementType, (shape.isStatic() ? shape : Shape.dynamic(shape.rank())).toArray());
  }

  static void requireShape(ArmTensorType result, Shape needed, Diagnostics out) {
    out.require(
        result.shape().isCompatibleWith(needed),
        "needs a result of shape '%s', but got '%s'",
        needed,
        result);
  }

  /**
   * Returns the numbers in a tensor of rank 1, as far as they are known.
   *
   * @param likelyCount how many there are if not even that is known
   */
  static long[] numbers(Value<ArmTensorType> tensor, int likelyCount) {
    Shape shape = tensor.type().shape();
    // No rule takes more than MAX_LENGTH, so one over is as wrong as any longer list.
    int count =
        shape.isStatic()
            ? (int) Math.min(shape.dim(0), TensorListKind.MAX_LENGTH + 1)
            : likelyCount;
    TensorListKind lists = new TensorListKind();
    return Values.constantOf(tensor)
        .map(lists::fromConstant)
        .filter(lists::holds)
        .map(constant -> Sizes.of(lists.unwrap(constant)))
        .orElseGet(() -> Sizes.unknown(count));
  }

  static Window window(SlidingConvolutionOp op, Diagnostics out) {
    int axes = op.input().type().rank() - 2;
    return Window.of(axes, Sizes.of(op.pad()), Sizes.of(op.stride()), Sizes.of(op.dilation()), out);
  }
}
