package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.internal.shape.WindowShapes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The operands of a convolution. Batches come first in the input, and channels last. */
public record Convolution(
    Tensor input,
    Tensor weight,
    Tensor bias,
    Tensor inputZp,
    Tensor weightZp,
    Type accumulator,
    Type result) {
  /** What {@link #dense} computes over two axes, for the reference. */
  public static final String DENSE =
      """
      Each element is a sum over all `ky`, `kx` and `ic`. The padding holds `input_zp`.

          iy = y * stride_y - top + ky * dilation_y
          ix = x * stride_x - left + kx * dilation_x
          output[n, y, x, oc] = bias[oc]
              + sum((input[n, iy, ix, ic] - input_zp) * (weight[oc, ky, kx, ic] - weight_zp))""";

  /** What {@link #depthwise} computes. */
  public static final String DEPTHWISE =
      """
      Each element is a sum over all `ky` and `kx`. The padding holds `input_zp`.

          iy = y * stride_y - top + ky * dilation_y
          ix = x * stride_x - left + kx * dilation_x
          output[n, y, x, c * M + m] = bias[c * M + m]
              + sum((input[n, iy, ix, c] - input_zp) * (weight[ky, kx, c, m] - weight_zp))""";

  /** What {@link #transposed} computes. */
  public static final String TRANSPOSED =
      """
      Each element starts as its bias. Each input element then adds to those that its kernel covers.

          y = iy * stride_y + top + ky
          x = ix * stride_x + left + kx
          output[n, y, x, oc] +=
              (input[n, iy, ix, ic] - input_zp) * (weight[oc, ky, kx, ic] - weight_zp)""";

  private static final int OUTSIDE = -1;

  /** Says, along one axis, which place of the input a tap reads for a place of the result. */
  private interface Reach {
    long source(int axis, int place, int tap);
  }

  /** Returns the window that a convolution's attributes describe. */
  public static Window window(
      List<? extends Number> pad, List<? extends Number> stride, List<? extends Number> dilation) {
    return Conditions.apply(
        out -> Window.of(stride.size(), Sizes.of(pad), Sizes.of(stride), Sizes.of(dilation), out));
  }

  /** Convolves with kernels [OC, ..., IC] in two or three dimensions. */
  public Tensor dense(Window window) {
    Shape shape =
        shapeOf(
            out ->
                WindowShapes.convolution(input.shape(), weight.shape(), bias.shape(), window, out),
            weight.rank() - 1);
    return overAllChannels(shape, window::source, input.size());
  }

  /** Spreads each input element over kernels [OC, KH, KW, IC]. */
  public Tensor transposed(List<? extends Number> outPad, List<? extends Number> stride) {
    long[] pads = Sizes.of(outPad);
    long[] steps = Sizes.of(stride);
    Shape shape =
        shapeOf(
            out ->
                WindowShapes.transposed(
                    input.shape(), weight.shape(), bias.shape(), pads, steps, out),
            3);
    Reach reach =
        (axis, place, tap) -> {
          long spread = place - pads[2 * axis] - tap;
          return spread % steps[axis] == 0 ? spread / steps[axis] : OUTSIDE;
        };
    return overAllChannels(shape, reach, OUTSIDE);
  }

  /** Convolves each channel with its own kernels, of [KH, KW, C, M]. */
  public Tensor depthwise(Window window) {
    Shape shape =
        shapeOf(
            out -> WindowShapes.depthwise(input.shape(), weight.shape(), bias.shape(), window, out),
            2);
    int copies = weight.dim(3);
    Tensor repeated =
        copies == 1 ? input : input.gather(input.shape().withDim(3, shape.dim(3)), i -> i / copies);
    int[] kernel = {weight.dim(0), weight.dim(1)};
    int taps = kernel[0] * kernel[1];
    return compute(
        shape,
        repeated,
        weight,
        taps,
        (sums, pixel) -> {
          for (int tap = 0; tap < taps; tap++) {
            int source = sourceOf(shape, pixel, kernel, tap, window::source);
            sums.addPaired(source == OUTSIDE ? repeated.size() : source * repeated.dim(3), tap);
          }
        });
  }

  /**
   * Convolves with kernels that each see all input channels.
   *
   * @param padding the element that a tap outside the input reads, or {@link #OUTSIDE} for none
   */
  private Tensor overAllChannels(Shape shape, Reach reach, int padding) {
    int[] kernel = new int[weight.rank() - 2];
    Arrays.setAll(kernel, axis -> weight.dim(axis + 1));
    int channels = input.dim(input.rank() - 1);
    int termCount = weight.size() / weight.dim(0);
    return compute(
        shape,
        input,
        Layouts.transpose(weight.reshape(Shape.of(weight.dim(0), termCount)), 1, 0),
        termCount,
        (sums, pixel) -> {
          for (int tap = 0; tap < termCount / channels; tap++) {
            int source = sourceOf(shape, pixel, kernel, tap, reach);
            int first = source == OUTSIDE ? padding : source * channels;
            if (first != OUTSIDE) {
              sums.addScaled(first, tap * channels, channels);
            }
          }
        });
  }

  private Shape shapeOf(Function<Diagnostics, Shape> rule, int channelAxis) {
    Shape shape = Conditions.shape(rule, input, weight, bias);
    Conditions.require(
        out -> WindowShapes.requireInputChannels(input.shape(), weight.shape(), channelAxis, out));
    return Layouts.settled(shape);
  }

  private Tensor compute(
      Shape shape, Tensor elements, Tensor rows, int termCount, DotProducts.Terms terms) {
    return new DotProducts(shape, accumulator, result)
        .compute(
            new DotProducts.Factor(elements, Conditions.zeroPoint("input_zp", inputZp)),
            new DotProducts.Factor(rows, Conditions.zeroPoint("weight_zp", weightZp)),
            bias,
            termCount,
            terms);
  }

  /** Returns the pixel of the input that a tap reads for a pixel of the result, or none. */
  private int sourceOf(Shape shape, int pixel, int[] kernel, int tap, Reach reach) {
    int places = pixel;
    int taps = tap;
    int source = 0;
    int stride = 1;
    for (int axis = kernel.length - 1; axis >= 0; axis--) {
      int size = (int) shape.dim(axis + 1);
      long at = reach.source(axis, places % size, taps % kernel[axis]);
      if (at < 0 || at >= input.dim(axis + 1)) {
        return OUTSIDE;
      }
      source += (int) at * stride;
      stride *= input.dim(axis + 1);
      places /= size;
      taps /= kernel[axis];
    }
    return source + places * stride;
  }
}
