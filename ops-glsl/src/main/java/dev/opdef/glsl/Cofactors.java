package dev.opdef.glsl;

import java.util.stream.IntStream;

/** Determinants and inverses of matrices of at most four columns. */
final class Cofactors {
  private Cofactors() {}

  static double determinant(double[][] columns) {
    double sum = columns.length == 0 ? 1 : 0;
    for (int row = 0; row < columns.length; row++) {
      sum += columns[0][row] * cofactor(columns, 0, row);
    }
    return sum;
  }

  static double[][] inverse(double[][] columns) {
    double determinant = determinant(columns);
    Domain.exclude(determinant == 0, "the matrix is singular");
    double[][] inverse = new double[columns.length][columns.length];
    for (int i = 0; i < columns.length; i++) {
      for (int j = 0; j < columns.length; j++) {
        // Adding zero takes the sign from a zero, which the order of the terms would decide.
        inverse[j][i] = cofactor(columns, i, j) / determinant + 0.0;
      }
    }
    return inverse;
  }

  private static double cofactor(double[][] columns, int column, int row) {
    double[][] minor =
        allBut(column, columns.length)
            .mapToObj(i -> allBut(row, columns.length).mapToDouble(j -> columns[i][j]).toArray())
            .toArray(double[][]::new);
    return (column + row) % 2 == 0 ? determinant(minor) : -determinant(minor);
  }

  private static IntStream allBut(int index, int count) {
    return IntStream.range(0, count).filter(i -> i != index);
  }
}
