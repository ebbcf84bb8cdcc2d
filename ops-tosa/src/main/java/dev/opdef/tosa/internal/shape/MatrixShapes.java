package dev.opdef.tosa.internal.shape;

import static dev.opdef.tosa.internal.shape.Sizes.known;
import static dev.opdef.tosa.internal.shape.Sizes.ranked;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;

/** The shapes of matrix products and Fourier transforms, which work on batches of matrices. */
public final class MatrixShapes {
  /** The rule of {@link #fft}, for the reference. */
  public static final String FOURIER =
      """
      `H` and `W` are powers of two.""";

  private MatrixShapes() {}

  /** Returns the shape [N, H, W] of [N, H, C] times [N, C, W]. */
  public static Shape matmul(Shape a, Shape b, Diagnostics out) {
    Shape left = ranked("a", a, 3, out);
    Shape right = ranked("b", b, 3, out);
    return Shape.of(known(left.dim(0)) ? left.dim(0) : right.dim(0), left.dim(1), right.dim(2));
  }

  /** Checks that [N, H, C] and [N, C, W] agree on N and C. */
  public static void requireMatmulOperands(Shape a, Shape b, Diagnostics out) {
    Shape left = ranked("a", a, 3, out);
    Shape right = ranked("b", b, 3, out);
    Sizes.same("batch size in a and b", left.dim(0), right.dim(0), out);
    Sizes.same("number of columns in a and rows in b", left.dim(2), right.dim(1), out);
  }

  /** Returns the shape [N, H, W] of [N, H, C] times the transpose of [N or 1, W, C]. */
  public static Shape matmulTransposed(Shape a, Shape b, Diagnostics out) {
    Shape left = ranked("a", a, 3, out);
    Shape right = ranked("b", b, 3, out);
    Sizes.same("number of columns in a and b", left.dim(2), right.dim(2), out);
    long batches =
        right.dim(0) == 1
            ? left.dim(0)
            : Sizes.same("batch size in a and b, unless b's is 1", left.dim(0), right.dim(0), out);
    return Shape.of(batches, left.dim(1), right.dim(1));
  }

  /** Returns the shape of one part of the transform of a complex input, given that part. */
  public static Shape fft(Shape input, Diagnostics out) {
    Shape shape = ranked("input", input, 3, out);
    for (int axis = 0; axis < 2; axis++) {
      long size = shape.dim(axis + 1);
      out.require(
          !known(size) || Long.bitCount(size) == 1,
          "needs a %s that is a power of two, but got %s",
          Window.axisName(axis, 2),
          size);
    }
    return input;
  }

  /** Returns the shape of each part of the transform of a real input. */
  public static Shape realFft(Shape input, Diagnostics out) {
    Shape shape = ranked("input", fft(input, out), 3, out);
    return shape.isDynamic(2) ? shape : shape.withDim(2, shape.dim(2) / 2 + 1);
  }
}
