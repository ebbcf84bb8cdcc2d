package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.TensorBuffer;

/**
 * The running sums of one row of results, which is a pixel's channels or a row of a matrix. Each
 * term is an element of an input times one of a matrix of weights, which has a column for each sum.
 * A whole row of weights is worked on at once, so the loops suit vector instructions, and each sum
 * still takes its terms in the pseudocode's order.
 */
sealed interface Sums permits FloatSums, IntegerSums {
  /** Returns sums on the same numbers, for another thread. */
  Sums another();

  /** Adds {@code count} rows of weights, each times the next element of the input. */
  void addScaled(int firstElement, int firstRow, int count);

  /** Adds a row of weights, each of which is multiplied by its own element of the input. */
  void addPaired(int firstElement, int row);

  /** Starts at zero, for the results from some position on. */
  void start(int position);

  /** Adds the bias, and writes the results. */
  void finish(TensorBuffer results);
}
