package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.Arrays;

/** Linear algebra on lists of columns. A sum is kept in 64 bits, and rounded once by the caller. */
public final class Products {
  private Products() {}

  /** Returns the sum of the products of two vectors' components. */
  public static double dot(double[] a, double[] b) {
    double sum = a[0] * b[0];
    for (int i = 1; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Returns the rows. */
  public static double[][] transposed(double[][] columns) {
    double[][] rows = new double[columns[0].length][];
    Arrays.setAll(rows, row -> Arrays.stream(columns).mapToDouble(column -> column[row]).toArray());
    return rows;
  }

  /** Returns the dot product of a vector with each of some others. */
  public static double[] dots(double[][] others, double[] vector) {
    return Arrays.stream(others).mapToDouble(other -> dot(other, vector)).toArray();
  }

  /** Returns the product of two matrices. */
  public static double[][] product(double[][] left, double[][] right) {
    double[][] rows = transposed(left);
    return Arrays.stream(right).map(column -> dots(rows, column)).toArray(double[][]::new);
  }

  /** Returns a vector of floats. */
  public static Tensor vector(Type elementType, double[] components) {
    return Tensor.ofDoubles(elementType, Shape.of(components.length), components);
  }
}
