package dev.opdef.tosa.internal.shape;

import static dev.opdef.tosa.internal.shape.Sizes.add;
import static dev.opdef.tosa.internal.shape.Sizes.known;
import static dev.opdef.tosa.internal.shape.Sizes.multiply;
import static dev.opdef.tosa.internal.shape.Sizes.ranked;
import static dev.opdef.tosa.internal.shape.Sizes.subtract;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;

/** The shapes of poolings and convolutions. Batches come first and channels last. */
public final class WindowShapes {
  /** The rule of {@link #pool}, for the reference. */
  public static final String POOLING =
      """
      The result's height and width are these. Neither dividend may be negative or leave a remainder.

          OH = (IH + top + bottom - KH) / stride_y + 1
          OW = (IW + left + right - KW) / stride_x + 1""";

  /** The rule of {@link #convolution} and {@link #depthwise} over two axes. */
  public static final String CONVOLUTION_2D =
      """
      The result's height and width are these. Neither dividend may be negative or leave a remainder.

          OH = (IH + top + bottom - (KH - 1) * dilation_y - 1) / stride_y + 1
          OW = (IW + left + right - (KW - 1) * dilation_x - 1) / stride_x + 1""";

  /** The rule of {@link #convolution} over three axes. */
  public static final String CONVOLUTION_3D =
      """
      The result's depth, height and width are these. No dividend may be negative or leave a remainder.

          OD = (ID + front + back - (KD - 1) * dilation_d - 1) / stride_d + 1
          OH = (IH + top + bottom - (KH - 1) * dilation_y - 1) / stride_y + 1
          OW = (IW + left + right - (KW - 1) * dilation_x - 1) / stride_x + 1""";

  /** The rule of {@link #transposed}. */
  public static final String TRANSPOSED =
      """
      The result's height and width are these, and are at least 1.

          OH = (IH - 1) * stride_y + top + bottom + KH
          OW = (IW - 1) * stride_x + left + right + KW

      `top` and `bottom` are greater than `-KH`, and `left` and `right` greater than `-KW`.""";

  private WindowShapes() {}

  /** Returns the shape of a 2D pooling. */
  public static Shape pool(Shape input, long[] kernel, long[] stride, long[] pad, Diagnostics out) {
    Sizes.requireLength("kernel", kernel, 2, out);
    Sizes.requireAtLeast("kernel", kernel, 1, out);
    Window window = Window.of(2, pad, stride, new long[] {1, 1}, out);
    for (int i = 0; i < pad.length; i++) {
      if (known(kernel[i / 2]) && pad[i] >= kernel[i / 2]) {
        throw out.error(
            "needs each padding to be less than the kernel's "
                + Window.axisName(i / 2, 2)
                + ", but got pad "
                + Sizes.text(pad)
                + " for kernel "
                + Sizes.text(kernel));
      }
    }
    long[] sizes = ranked("input", input, 4, out).toArray();
    for (int axis = 0; axis < 2; axis++) {
      sizes[axis + 1] = window.places(axis, sizes[axis + 1], kernel[axis], out);
    }
    return Shape.of(sizes);
  }

  /** Returns the shape of a 2D or 3D convolution, whose weight is [OC, kernel..., IC]. */
  public static Shape convolution(
      Shape input, Shape weight, Shape bias, Window window, Diagnostics out) {
    int rank = window.axes() + 2;
    long[] sizes = ranked("input", input, rank, out).toArray();
    Shape kernel = ranked("weight", weight, rank, out);
    for (int axis = 0; axis < window.axes(); axis++) {
      sizes[axis + 1] = window.places(axis, sizes[axis + 1], kernel.dim(axis + 1), out);
    }
    sizes[rank - 1] = outputChannels(kernel.dim(0), bias, out);
    return Shape.of(sizes);
  }

  /** Returns the shape of a depthwise convolution, whose weight is [KH, KW, C, M]. */
  public static Shape depthwise(
      Shape input, Shape weight, Shape bias, Window window, Diagnostics out) {
    long[] sizes = ranked("input", input, 4, out).toArray();
    Shape kernel = ranked("weight", weight, 4, out);
    for (int axis = 0; axis < 2; axis++) {
      sizes[axis + 1] = window.places(axis, sizes[axis + 1], kernel.dim(axis), out);
    }
    long channels = known(sizes[3]) ? sizes[3] : kernel.dim(2);
    sizes[3] = outputChannels(multiply(channels, kernel.dim(3), out), bias, out);
    return Shape.of(sizes);
  }

  /** Returns the shape of a transposed convolution, whose weight is [OC, KH, KW, IC]. */
  public static Shape transposed(
      Shape input, Shape weight, Shape bias, long[] outPad, long[] stride, Diagnostics out) {
    Sizes.requireLength("out_pad", outPad, 4, out);
    Sizes.requireLength("stride", stride, 2, out);
    Sizes.requireAtLeast("stride", stride, 1, out);
    long[] sizes = ranked("input", input, 4, out).toArray();
    Shape weights = ranked("weight", weight, 4, out);
    for (int axis = 0; axis < 2; axis++) {
      long kernel = weights.dim(axis + 1);
      long[] pads = {outPad[2 * axis], outPad[2 * axis + 1]};
      String name = Window.axisName(axis, 2);
      if (known(kernel)) {
        Sizes.requireAtLeast("out_pad along the " + name, pads, 1 - kernel, out);
      }
      long spread = multiply(subtract(sizes[axis + 1], 1, out), stride[axis], out);
      long size = add(add(spread, kernel, out), add(pads[0], pads[1], out), out);
      out.require(
          !known(size) || size > 0,
          "needs an output %s of 1 or more, but out_pad leaves %s",
          name,
          size);
      sizes[axis + 1] = size;
    }
    sizes[3] = outputChannels(weights.dim(0), bias, out);
    return Shape.of(sizes);
  }

  /** Checks that the weight has the input's channels, at {@code weightAxis}. */
  public static void requireInputChannels(
      Shape input, Shape weight, int weightAxis, Diagnostics out) {
    if (input.hasRank() && weight.hasRank()) {
      Sizes.same(
          "number of input channels in input and weight",
          input.dim(input.rank() - 1),
          weight.dim(weightAxis),
          out);
    }
  }

  private static long outputChannels(long channels, Shape bias, Diagnostics out) {
    long biases = ranked("bias", bias, 1, out).dim(0);
    if (biases == 1) {
      return channels;
    }
    if (!Sizes.agree(biases, channels)) {
      throw out.error(
          "needs one bias, or one for each output channel (" + channels + "), but got " + biases);
    }
    return known(channels) ? channels : biases;
  }
}
