package dev.opdef.tosa.internal.upgrade;

import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.TosaMembers;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import java.util.ArrayList;
import java.util.List;

/** A sliding window whose last place need not be at the end of the padded input. */
record LooseWindow(List<Long> kernel, List<Long> pad, List<Long> stride, List<Long> dilation) {
  void fitConvolution(EarlierOp op) {
    op.set(TosaMembers.conv2dDilation(), dilation);
    fit(op);
  }

  /** Takes what no window reaches off the padding at the end, and the rest off the input. */
  void fit(EarlierOp op) {
    Diagnostics out = op.diagnostics();
    int axes = kernel.size();
    Window window = Window.of(axes, Sizes.of(pad), Sizes.of(stride), Sizes.of(dilation), out);
    Value<TensorType> input = op.operand(0, TensorType.class);
    Shape whole = Sizes.ranked("input", input.type().shape(), axes + 2, out);
    Shape result =
        Sizes.ranked("output", op.resultType(0, TensorType.class).shape(), axes + 2, out);
    List<Long> fitted = new ArrayList<>(pad);
    long[] used = whole.toArray();
    for (int axis = 0; axis < axes; axis++) {
      long travel = window.travel(axis, whole.dim(axis + 1), kernel.get(axis), out);
      long excess = excess(axis, travel, result.dim(axis + 1), out);
      long ofPadding = Math.min(excess, pad.get(2 * axis + 1));
      fitted.set(2 * axis + 1, pad.get(2 * axis + 1) - ofPadding);
      used[axis + 1] -= excess - ofPadding;
      out.require(excess == 0 || used[axis + 1] > 0, "has windows that cover nothing but padding");
    }
    op.set(TosaMembers.conv2dPad(), fitted);
    op.set(TosaMembers.conv2dStride(), stride);
    if (!Shape.of(used).equals(whole)) {
      Parts parts = Parts.before(op);
      Value<ShapeType> start = parts.shape(new long[used.length]);
      Value<ShapeType> size = parts.shape(Parts.written(used));
      op.operands()
          .set(
              0,
              parts
                  .tosa()
                  .slice(input.type().withShape(Shape.of(used)), input, start, size)
                  .output());
    }
  }

  /** Returns how much of the padded input follows the last window, or 0 if that is not known. */
  private long excess(int axis, long travel, long places, Diagnostics out) {
    if (!Sizes.known(travel) || travel < 0) {
      return 0;
    }
    return Sizes.known(places) && places > 0
        ? Math.max(0, travel - Sizes.multiply(places - 1, stride.get(axis), out))
        : travel % stride.get(axis);
  }
}
