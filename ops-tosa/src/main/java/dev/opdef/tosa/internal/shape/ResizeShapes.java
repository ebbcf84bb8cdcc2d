package dev.opdef.tosa.internal.shape;

import static dev.opdef.tosa.internal.shape.Sizes.add;
import static dev.opdef.tosa.internal.shape.Sizes.known;
import static dev.opdef.tosa.internal.shape.Sizes.multiply;
import static dev.opdef.tosa.internal.shape.Sizes.subtract;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import java.util.List;

/** The shape of a resized image. A scale is a numerator and a denominator for each axis. */
public final class ResizeShapes {
  /** The rule of {@link #resize}, for the reference. */
  public static final String SIZES =
      """
      The result's height and width are these. Neither dividend may be negative or leave a remainder.

          OH = ((IH - 1) * y_n - offset_y + border_y) / y_d + 1
          OW = ((IW - 1) * x_n - offset_x + border_x) / x_d + 1""";

  /** The rule of {@link #requireRanges}. */
  public static final String RANGES =
      """
      `IH`, `IW`, `OH` and `OW` are at most 16383. The numbers for the height lie in these ranges, and
      those for the width likewise.

          1 <= y_n <= 2048
          1 <= y_d < 16 * y_n
          -y_n <= offset_y < 16 * y_n
          -16 * y_n <= border_y < y_n""";

  private static final long MAX_SIZE = 16383;
  private static final long MAX_NUMERATOR = 2048;
  private static final long MAX_SHRINK = 16;

  private ResizeShapes() {}

  /** Returns the shape of the resized image. */
  public static Shape resize(
      Shape input, long[] scale, long[] offset, long[] border, Diagnostics out) {
    Sizes.requireLength("scale", scale, 4, out);
    Sizes.requireLength("offset", offset, 2, out);
    Sizes.requireLength("border", border, 2, out);
    Sizes.requireAtLeast("scale", scale, 1, out);
    long[] sizes = Sizes.ranked("input", input, 4, out).toArray();
    for (int axis = 0; axis < 2; axis++) {
      long scaled = multiply(subtract(sizes[axis + 1], 1, out), scale[2 * axis], out);
      long extent = add(subtract(scaled, offset[axis], out), border[axis], out);
      long step = scale[2 * axis + 1];
      boolean computable = known(extent) && known(step);
      if (computable && (extent < 0 || extent % step != 0)) {
        throw out.error(
            "needs (input "
                + Window.axisName(axis, 2)
                + " - 1) * numerator - offset + border to be 0"
                + " or a positive multiple of the denominator "
                + step
                + ", but got "
                + extent);
      }
      sizes[axis + 1] = computable ? add(extent / step, 1, out) : Shape.DYNAMIC;
    }
    return Shape.of(sizes);
  }

  /** Checks the ranges of the sizes and numbers of a resizing whose shape is valid. */
  public static void requireRanges(
      Shape input, Shape output, long[] scale, long[] offset, long[] border, Diagnostics out) {
    for (int axis = 0; axis < 2; axis++) {
      String name = Window.axisName(axis, 2);
      for (Shape image : List.of(input, output)) {
        if (image.hasRank()) {
          requireWithin("an image " + name, image.dim(axis + 1), 1, MAX_SIZE, out);
        }
      }
      long numerator = scale[2 * axis];
      if (known(numerator)) {
        requireWithin("a " + name + " numerator", numerator, 1, MAX_NUMERATOR, out);
        long reach = MAX_SHRINK * numerator;
        requireWithin("a " + name + " denominator", scale[2 * axis + 1], 1, reach - 1, out);
        requireWithin("a " + name + " offset", offset[axis], -numerator, reach - 1, out);
        requireWithin("a " + name + " border", border[axis], -reach, numerator - 1, out);
      }
    }
  }

  private static void requireWithin(String what, long value, long low, long high, Diagnostics out) {
    out.require(
        !known(value) || (low <= value && value <= high),
        "needs %s from %s to %s, but got %s",
        what,
        low,
        high,
        value);
  }
}
