package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** The windows of an image [N, H, W, C], each of which becomes one element. */
public final class Pooling {
  /** What {@link #mean} computes, for the reference. */
  public static final String MEAN =
      """
      Each element is `mean(input - input_zp) + output_zp`, over the part of its window that is not
      padding. A mean of integers is rounded to the nearest, halves away from zero, and saturates.""";

  /** The part of a window that lies in the image: rows, in which a channel's elements lie apart. */
  private record Box(int first, int height, int width) {
    int count() {
      return height * width;
    }
  }

  private final Tensor input;
  private final long[] kernel;
  private final Window window;
  private final Shape shape;
  private final int channels;
  private final int rowLength;

  /** Takes the windows of some size. */
  public Pooling(Tensor input, long[] kernel, long[] stride, long[] pad) {
    this.input = input;
    this.kernel = kernel;
    shape =
        Layouts.settled(
            Conditions.shape(
                out -> WindowShapes.pool(input.shape(), kernel, stride, pad, out), input));
    window = Conditions.apply(out -> Window.of(2, pad, stride, new long[] {1, 1}, out));
    channels = input.dim(3);
    rowLength = input.dim(2) * channels;
  }

  /** Takes the windows that attributes describe. */
  public static Pooling of(
      Tensor input,
      List<? extends Number> kernel,
      List<? extends Number> stride,
      List<? extends Number> pad) {
    return new Pooling(input, Sizes.of(kernel), Sizes.of(stride), Sizes.of(pad));
  }

  /** Returns the greatest element of each window. */
  public Tensor max(NanPolicy nans) {
    Type type = input.elementType();
    Fill result = new Fill(shape, type, input.isSplat());
    if (type instanceof FloatType) {
      double start = nans.ignoresNan() ? Double.NaN : Double.NEGATIVE_INFINITY;
      return result.floats(i -> floats(boxOf(i), start, (a, b) -> Extremes.max(a, b, nans)));
    }
    return result.integers(
        i -> {
          Box box = boxOf(i);
          return integers(box, input.longAt(box.first), (a, b) -> Extremes.max(a, b, type));
        });
  }

  /** Returns the mean of each window, without its padding. */
  public Tensor mean(Tensor inputZp, Tensor outputZp, Type type) {
    long taken = Conditions.zeroPoint("input_zp", inputZp);
    long added = Conditions.zeroPoint("output_zp", outputZp);
    Fill result = new Fill(shape, type, false);
    if (Conditions.areFloats(input.elementType(), type)) {
      return result.floats(
          i -> {
            Box box = boxOf(i);
            return floats(box, 0, Double::sum) / box.count();
          });
    }
    return result.integers(
        i -> {
          Box box = boxOf(i);
          long sum =
              integers(box, 0, (part, next) -> Ints.add(part, next - taken, IntegerType.I32));
          long mean = Scaling.divide(sum, box.count());
          return Ints.saturate(Ints.add(mean, added, IntegerType.I32), type);
        });
  }

  private double floats(Box box, double start, DoubleBinaryOperator operator) {
    double result = start;
    for (int y = 0; y < box.height; y++) {
      for (int x = 0; x < box.width; x++) {
        result = operator.applyAsDouble(result, input.doubleAt(position(box, y, x)));
      }
    }
    return result;
  }

  private long integers(Box box, long start, LongBinaryOperator operator) {
    long result = start;
    for (int y = 0; y < box.height; y++) {
      for (int x = 0; x < box.width; x++) {
        result = operator.applyAsLong(result, input.longAt(position(box, y, x)));
      }
    }
    return result;
  }

  private int position(Box box, int y, int x) {
    return box.first + y * rowLength + x * channels;
  }

  private Box boxOf(int element) {
    Pixel at = Pixel.of(element, shape);
    long top = window.source(0, at.y(), 0);
    long left = window.source(1, at.x(), 0);
    int y = (int) Math.max(top, 0);
    int x = (int) Math.max(left, 0);
    return new Box(
        at.movedTo(y, x, input),
        (int) Math.min(top + kernel[0], input.dim(1)) - y,
        (int) Math.min(left + kernel[1], input.dim(2)) - x);
  }
}
