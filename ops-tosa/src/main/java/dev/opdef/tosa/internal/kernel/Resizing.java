package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.ResizeShapes;
import java.util.function.IntToDoubleFunction;

/** Samples images [N, H, W, C] on another grid. */
public final class Resizing {
  /** Where the samples lie, for the reference. */
  public static final String FORMULA =
      """
      Row `y` of the result is sampled at row `(y * y_d + offset_y) / y_n` of the input, and each column
      likewise. A place outside the image takes the pixels at the edge.

      Bilinear sampling of integers does not divide, so its result is `y_n * x_n` times too large.""";

  /** A place between two pixels of one axis, {@code past / unit} of the way to the second. */
  private record Between(int low, int high, long past, long unit) {
    long weight(boolean ofHigh) {
      return ofHigh ? past : unit - past;
    }

    int nearest() {
      return 2 * past >= unit ? high : low;
    }
  }

  private final Tensor input;
  private final long[] scale;
  private final long[] offset;
  private final Shape shape;

  /** Takes the grid, as the operator's operands describe it. */
  public Resizing(Tensor input, long[] scale, long[] offset, long[] border) {
    this.input = input;
    this.scale = scale;
    this.offset = offset;
    shape =
        Conditions.shape(
            out -> {
              Shape resized = ResizeShapes.resize(input.shape(), scale, offset, border, out);
              ResizeShapes.requireRanges(input.shape(), resized, scale, offset, border, out);
              return Layouts.settled(resized);
            },
            input);
  }

  /** Returns the closest pixel to each place. */
  public Tensor nearest(Type type) {
    Tensor picked =
        input.gather(
            shape,
            i -> {
              Pixel at = Pixel.of(i, shape);
              return at.movedTo(between(0, at.y()).nearest(), between(1, at.x()).nearest(), input);
            });
    if (type.equals(input.elementType())) {
      return picked;
    }
    Fill result = new Fill(shape, type, picked.isSplat());
    return Conditions.areFloats(input.elementType(), type)
        ? result.floats(picked::doubleAt)
        : result.integers(i -> Ints.fit(picked.longAt(i), type));
  }

  /** Returns the four pixels around each place, weighed. Integers are not divided by the unit. */
  public Tensor bilinear(Type type) {
    Fill result = new Fill(shape, type, false);
    if (Conditions.areFloats(input.elementType(), type)) {
      IntToDoubleFunction floats = input::doubleAt;
      return result.floats(i -> weighed(i, floats) / (double) (scale[0] * scale[2]));
    }
    // A double holds these sums exactly, as the weights add up to 22 bits at most.
    IntToDoubleFunction integers = i -> (double) Ints.fit(input.longAt(i), IntegerType.I32);
    return result.integers(i -> Ints.fit((long) weighed(i, integers), type));
  }

  private double weighed(int element, IntToDoubleFunction pixels) {
    Pixel at = Pixel.of(element, shape);
    Between y = between(0, at.y());
    Between x = between(1, at.x());
    // A pixel with no weight is left out, so that a NaN does not spread to its neighbours.
    double sum = -0.0;
    for (int corner = 0; corner < 4; corner++) {
      boolean below = corner >= 2;
      boolean right = corner % 2 == 1;
      long weight = y.weight(below) * x.weight(right);
      if (weight != 0) {
        int pixel = at.movedTo(below ? y.high : y.low, right ? x.high : x.low, input);
        sum += pixels.applyAsDouble(pixel) * (double) weight;
      }
    }
    return sum;
  }

  private Between between(int axis, int place) {
    long unit = scale[2 * axis];
    long distance = place * scale[2 * axis + 1] + offset[axis];
    int pixel = (int) Math.floorDiv(distance, unit);
    return new Between(
        Math.max(pixel, 0),
        Math.min(pixel + 1, input.dim(axis + 1) - 1),
        Math.floorMod(distance, unit),
        unit);
  }
}
