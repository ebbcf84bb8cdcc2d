package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Forms the sums of products of a convolution or a matrix product, on all cores. A row of results
 * is one thread's work, so nothing depends on how many there are.
 *
 * @param shape that of the result
 */
record DotProducts(Shape shape, Type accumulator, Type result) {
  /** A tensor, and what is taken off each of its elements. */
  record Factor(Tensor tensor, long zeroPoint) {}

  /** Says which products a row of results adds up. */
  interface Terms {
    void addTo(Sums sums, int row);
  }

  /** So many products are worth a task. */
  private static final long PRODUCTS_IN_TASK = 1 << 20;

  /**
   * Returns the results.
   *
   * @param input is followed by as many zeros as its last dimension is long, which padding reads
   * @param weights rows that are as long as the result's last dimension
   * @param bias one number, or one for each column
   * @param termCount how many products a sum has
   */
  Tensor compute(Factor input, Factor weights, Tensor bias, int termCount, Terms terms) {
    TensorBuffer results = TensorBuffer.zeros(result, shape);
    int width = (int) shape.dim(shape.rank() - 1);
    int rows = results.size() / width;
    Sums first = sumsOf(input, weights, Layouts.broadcast(bias, Shape.of(width)));
    int rowsInTask = (int) Math.max(PRODUCTS_IN_TASK / ((long) width * termCount), 1);
    @Nullable Undefined[] failures = new Undefined[(rows - 1) / rowsInTask + 1];
    IntConsumer task =
        number -> {
          Sums sums = first.another();
          int from = number * rowsInTask;
          try {
            for (int row = from; row < rows && row - from < rowsInTask; row++) {
              sums.start(row * width);
              terms.addTo(sums, row);
              sums.finish(results);
            }
          } catch (Undefined undefined) {
            failures[number] = undefined;
          }
        };
    if (failures.length == 1) {
      task.accept(0);
    } else {
      IntStream.range(0, failures.length).parallel().forEach(task);
    }
    for (Undefined failure : failures) {
      if (failure != null) {
        throw failure;
      }
    }
    return results.finish();
  }

  private Sums sumsOf(Factor input, Factor weights, Tensor bias) {
    Tensor left = input.tensor;
    Tensor right = weights.tensor;
    int zeros = left.dim(left.rank() - 1);
    if (Conditions.areFloats(
        left.elementType(), right.elementType(), bias.elementType(), accumulator, result)) {
      return FloatSums.of(left, zeros, right, bias);
    }
    return IntegerSums.of(this, input, zeros, weights, bias);
  }
}
