package dev.opdef.tosa.internal.shape;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;
import java.util.List;

/** The shapes of ops that work along one axis. */
public final class AxisShapes {
  /** The rule of {@link #concat}, for the reference. */
  public static final String CONCATENATION =
      """
      The inputs have one rank, and the same size in each dimension but `axis`. There the result has
      the sum of their sizes.""";

  private AxisShapes() {}

  /** Checks that a shape has an axis, and returns the shape. */
  public static Shape withAxis(Shape shape, int axis, Diagnostics out) {
    if (shape.hasRank() && (axis < 0 || axis >= shape.rank())) {
      throw out.error(
          "needs an axis from 0 to "
              + (shape.rank() - 1)
              + " for rank "
              + shape.rank()
              + ", but got "
              + axis);
    }
    out.require(axis >= 0, "needs an axis of 0 or more, but got %s", axis);
    return shape;
  }

  /** Returns the shape in which the axis has size 1. */
  public static Shape reduce(Shape input, int axis, Diagnostics out) {
    return withAxis(input, axis, out).hasRank() ? input.withDim(axis, 1) : input;
  }

  /** Returns the shape without the axis. */
  public static Shape argmax(Shape input, int axis, Diagnostics out) {
    if (!withAxis(input, axis, out).hasRank()) {
      return input;
    }
    long[] sizes = new long[input.rank() - 1];
    Arrays.setAll(sizes, i -> input.dim(i < axis ? i : i + 1));
    return Shape.of(sizes);
  }

  /** Returns the shape of tensors that are joined along the axis. */
  public static Shape concat(List<Shape> inputs, int axis, Diagnostics out) {
    out.require(!inputs.isEmpty(), "needs at least one input");
    Shape first = inputs.stream().filter(Shape::hasRank).findFirst().orElse(Shape.UNRANKED);
    if (!withAxis(first, axis, out).hasRank()) {
      return first;
    }
    long[] sizes = first.withDim(axis, 0).toArray();
    for (Shape input : inputs) {
      Shape shape = Sizes.ranked("each input", input, sizes.length, out);
      for (int i = 0; i < sizes.length; i++) {
        if (i == axis) {
          sizes[i] = Sizes.add(sizes[i], shape.dim(i), out);
        } else if (sizes[i] != shape.dim(i)) {
          sizes[i] =
              Sizes.same("size of dimension " + i + " in all inputs", sizes[i], shape.dim(i), out);
        }
      }
    }
    return Shape.of(sizes);
  }

  /** Returns whether the size along a valid axis is known to be 1. */
  public static boolean isUnit(Shape shape, int axis) {
    return shape.hasRank() && shape.dim(axis) == 1;
  }
}
