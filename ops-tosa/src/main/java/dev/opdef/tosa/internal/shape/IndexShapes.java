package dev.opdef.tosa.internal.shape;

import static dev.opdef.tosa.internal.shape.Sizes.known;
import static dev.opdef.tosa.internal.shape.Sizes.ranked;
import static dev.opdef.tosa.internal.shape.Sizes.same;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;

/** The shapes of ops that pick rows of [N, K, C] by the indices [N, W]. */
public final class IndexShapes {
  /** The rule of {@link #scatter}, for the reference. */
  public static final String SCATTERING =
      """
      `W` is at most `K`, as no row is replaced twice.""";

  private IndexShapes() {}

  /** Returns the shape [N, W * rowCount, C] of the gathered rows. */
  public static Shape gather(Shape values, Shape indices, long rowCount, Diagnostics out) {
    Shape rows = ranked("values", values, 3, out);
    Shape picks = ranked("indices", indices, 2, out);
    out.require(
        !known(rowCount) || rowCount > 0, "needs a row_count of 1 or more, but got %s", rowCount);
    long batches = same("batch size in values and indices", rows.dim(0), picks.dim(0), out);
    return Shape.of(batches, Sizes.multiply(picks.dim(1), rowCount, out), rows.dim(2));
  }

  /** Returns the shape [N, K, C] after the rows of the input [N, W, C] have been written. */
  public static Shape scatter(Shape values, Shape indices, Shape input, Diagnostics out) {
    Shape written = gather(values, indices, 1, out);
    Shape rows =
        same("input and the rows that indices names", ranked("input", input, 3, out), written, out);
    long capacity = ranked("values_in", values, 3, out).dim(1);
    out.require(
        !known(capacity) || rows.dim(1) <= capacity,
        "writes each row at most once, so needs at most %s indices in a batch, but got %s",
        capacity,
        rows.dim(1));
    return rows.withDim(1, capacity);
  }
}
