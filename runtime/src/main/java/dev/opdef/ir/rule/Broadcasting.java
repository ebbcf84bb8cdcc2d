package dev.opdef.ir.rule;

import dev.opdef.ir.type.Shape;
import java.util.List;
import java.util.Optional;

/** Broadcasting as NumPy does it: dimensions align at the end, and a size of 1 stretches. */
public final class Broadcasting {
  private static final long CONFLICT = -1;

  private Broadcasting() {}

  /**
   * Returns the shape that two shapes broadcast to, or nothing if they cannot. It is unranked if
   * either is. An unknown size is taken to fit the size opposite it.
   */
  public static Optional<Shape> of(Shape one, Shape other) {
    if (!one.hasRank() || !other.hasRank()) {
      return Optional.of(Shape.UNRANKED);
    }
    if (one.equals(other)) {
      return Optional.of(one);
    }
    long[] dims = new long[Math.max(one.rank(), other.rank())];
    for (int back = 1; back <= dims.length; back++) {
      long size = size(fromEnd(one, back), fromEnd(other, back));
      if (size == CONFLICT) {
        return Optional.empty();
      }
      dims[dims.length - back] = size;
    }
    return Optional.of(Shape.of(dims));
  }

  /** Returns the shape that all of some shapes broadcast to, or nothing if they cannot. */
  public static Optional<Shape> of(List<Shape> shapes) {
    Optional<Shape> result = Optional.of(Shape.of());
    for (Shape shape : shapes) {
      result = result.flatMap(soFar -> of(soFar, shape));
    }
    return result;
  }

  private static long fromEnd(Shape shape, int back) {
    return back > shape.rank() ? 1 : shape.dim(shape.rank() - back);
  }

  private static long size(long one, long other) {
    if (one == other || other == 1) {
      return one;
    }
    if (one == 1 || one == Shape.DYNAMIC) {
      return other;
    }
    return other == Shape.DYNAMIC ? one : CONFLICT;
  }
}
