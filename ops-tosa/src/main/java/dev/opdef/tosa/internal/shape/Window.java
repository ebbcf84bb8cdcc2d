package dev.opdef.tosa.internal.shape;

import static dev.opdef.tosa.internal.shape.Sizes.add;
import static dev.opdef.tosa.internal.shape.Sizes.known;
import static dev.opdef.tosa.internal.shape.Sizes.multiply;
import static dev.opdef.tosa.internal.shape.Sizes.subtract;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import java.util.List;

/** How a kernel slides over the spatial dimensions of a tensor. */
public final class Window {
  private static final List<String> AXES = List.of("depth", "height", "width");

  private final long[] pad;
  private final long[] stride;
  private final long[] dilation;

  private Window(long[] pad, long[] stride, long[] dilation) {
    this.pad = pad;
    this.stride = stride;
    this.dilation = dilation;
  }

  /** Returns a window over two or three axes, each with a padding before and one after. */
  public static Window of(int axes, long[] pad, long[] stride, long[] dilation, Diagnostics out) {
    Sizes.requireLength("pad", pad, 2 * axes, out);
    Sizes.requireLength("stride", stride, axes, out);
    Sizes.requireLength("dilation", dilation, axes, out);
    Sizes.requireAtLeast("pad", pad, 0, out);
    Sizes.requireAtLeast("stride", stride, 1, out);
    Sizes.requireAtLeast("dilation", dilation, 1, out);
    return new Window(pad, stride, dilation);
  }

  int axes() {
    return stride.length;
  }

  static String axisName(int axis, int axes) {
    return AXES.get(AXES.size() - axes + axis);
  }

  /** Returns how far a kernel can move along one axis of the padded input. */
  public long travel(int axis, long input, long kernel, Diagnostics out) {
    return subtract(padded(axis, input, out), span(axis, kernel, out), out);
  }

  private long padded(int axis, long input, Diagnostics out) {
    return add(input, add(pad[2 * axis], pad[2 * axis + 1], out), out);
  }

  private long span(int axis, long kernel, Diagnostics out) {
    return add(multiply(subtract(kernel, 1, out), dilation[axis], out), 1, out);
  }

  /** Returns the number of places that a kernel takes along one axis. */
  long places(int axis, long input, long kernel, Diagnostics out) {
    long travel = travel(axis, input, kernel, out);
    if (!known(travel) || !known(stride[axis])) {
      return Shape.DYNAMIC;
    }
    if (travel < 0 || travel % stride[axis] != 0) {
      throw out.error(
          "needs the padded input "
              + axisName(axis, axes())
              + " ("
              + padded(axis, input, out)
              + ") to exceed the kernel's span ("
              + span(axis, kernel, out)
              + ") by a multiple of the stride ("
              + stride[axis]
              + "), but the difference is "
              + travel);
    }
    return travel / stride[axis] + 1;
  }

  /** Returns where along an axis of the input a tap lies, with the kernel at some place. */
  public long source(int axis, int place, int tap) {
    return place * stride[axis] - pad[2 * axis] + tap * dilation[axis];
  }
}
