package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The shape rule of {@code tensor.gather} and {@code tensor.scatter}. */
public final class Coordinates {
  private Coordinates() {}

  /** Returns the type of all slices at the coordinates, with a size of 1 where those index. */
  public static TensorType slicesOf(
      TensorType whole, TensorType indices, List<Long> dimensions, Diagnostics out) {
    requireDimensions(whole, dimensions, out);
    out.require(
        indices.rank() > 0 && indices.dim(indices.rank() - 1) == dimensions.size(),
        "needs indices whose last size is %s, the number of dimensions named, but has '%s'",
        dimensions.size(),
        indices);
    List<Long> sizes = new ArrayList<>(Shapes.sizes(indices).subList(0, indices.rank() - 1));
    for (int i = 0; i < whole.rank(); i++) {
      sizes.add(dimensions.contains((long) i) ? 1 : whole.dim(i));
    }
    return whole.withShape(Shapes.of(sizes, out));
  }

  /** Checks that {@code slices} is that type, with all of those sizes of 1 or with none. */
  public static void verify(
      TensorType slices,
      TensorType whole,
      TensorType indices,
      List<Long> dimensions,
      Diagnostics out) {
    TensorType full = slicesOf(whole, indices, dimensions, out);
    int leading = indices.rank() - 1;
    long[] kept =
        IntStream.range(0, full.rank())
            .filter(i -> !dimensions.contains((long) i - leading))
            .mapToLong(full::dim)
            .toArray();
    TensorType reduced = full.withShape(Shape.of(kept));
    out.require(
        slices.equals(full) || slices.equals(reduced),
        "needs '%s' or '%s' as the type of the slices, but has '%s'",
        full,
        reduced,
        slices);
  }

  private static void requireDimensions(TensorType whole, List<Long> dimensions, Diagnostics out) {
    out.require(!dimensions.isEmpty(), "needs at least one dimension to index");
    long previous = -1;
    for (long dimension : dimensions) {
      out.require(
          previous < dimension && dimension < whole.rank(),
          "needs dimensions of '%s' in rising order, but has %s",
          whole,
          dimensions);
      previous = dimension;
    }
  }
}
