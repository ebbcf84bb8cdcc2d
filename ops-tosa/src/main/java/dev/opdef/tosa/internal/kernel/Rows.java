package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.IndexShapes;
import java.util.BitSet;

/** Reads and replaces the rows of [N, K, C] that the indices [N, W] name. */
public final class Rows {
  private Rows() {}

  /** Returns the run of rows that starts at each index. */
  public static Tensor gather(Tensor values, Tensor indices, long count) {
    Shape shape =
        Conditions.shape(
            out -> IndexShapes.gather(values.shape(), indices.shape(), count, out),
            values,
            indices);
    int[] rows = rowsOf(values, indices, count);
    if (values.isSplat()) {
      return Layouts.splat(values, shape);
    }
    TensorBuffer result = TensorBuffer.zeros(values.elementType(), shape);
    int run = (int) count * values.dim(2);
    for (int i = 0; i < rows.length; i++) {
      result.copy(i * run, values, rows[i] * values.dim(2), run);
    }
    return result.finish();
  }

  /** Returns the values with some rows replaced, each at most once. */
  public static Tensor scatter(Tensor values, Tensor indices, Tensor input) {
    Conditions.shape(
        out -> IndexShapes.scatter(values.shape(), indices.shape(), input.shape(), out),
        values,
        indices);
    int[] rows = rowsOf(values, indices, 1);
    BitSet written = new BitSet();
    for (int i = 0; i < rows.length; i++) {
      if (written.get(rows[i])) {
        throw Undefined.because("the index %s stands twice in its batch", indices.longAt(i))
            .at(indices.shape(), i);
      }
      written.set(rows[i]);
    }
    if (Layouts.areOneSplat(values, input)) {
      return values;
    }
    TensorBuffer result = TensorBuffer.copyOf(values);
    int run = values.dim(2);
    for (int i = 0; i < rows.length; i++) {
      result.copy(rows[i] * run, input, i * run, run);
    }
    return result.finish();
  }

  /** Returns the row of each index, counted through all batches. */
  private static int[] rowsOf(Tensor values, Tensor indices, long count) {
    int[] rows = new int[indices.size()];
    long last = values.dim(1) - count;
    for (int i = 0; i < rows.length; i++) {
      long index = indices.longAt(i);
      if (index < 0 || index > last) {
        throw Undefined.because("it needs an index from 0 to %s, but got %s", last, index)
            .at(indices.shape(), i);
      }
      rows[i] = i / indices.dim(1) * values.dim(1) + (int) index;
    }
    return rows;
  }
}
