package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.MatrixShapes;

/** Two batches of matrices, of which the left is [N, H, C]. */
public record MatrixProduct(
    Tensor a, Tensor b, Tensor aZp, Tensor bZp, Type accumulator, Type result) {
  /** Multiplies by [N, C, W]. */
  public Tensor plain() {
    Conditions.require(out -> MatrixShapes.requireMatmulOperands(a.shape(), b.shape(), out));
    return by(b, Conditions.shape(out -> MatrixShapes.matmul(a.shape(), b.shape(), out), a, b));
  }

  /** Multiplies by the transposes of [N or 1, W, C]. */
  public Tensor transposed() {
    Shape shape =
        Conditions.shape(out -> MatrixShapes.matmulTransposed(a.shape(), b.shape(), out), a, b);
    return by(Layouts.transpose(b, 0, 2, 1), shape);
  }

  private Tensor by(Tensor right, Shape shape) {
    int terms = a.dim(2);
    return new DotProducts(shape, accumulator, result)
        .compute(
            new DotProducts.Factor(a, Conditions.zeroPoint("a_zp", aZp)),
            new DotProducts.Factor(right, Conditions.zeroPoint("b_zp", bZp)),
            TensorBuffer.zeros(result, Shape.of(1)).finish(),
            terms,
            (sums, row) ->
                sums.addScaled(row * terms, row / a.dim(1) % right.dim(0) * terms, terms));
  }
}
