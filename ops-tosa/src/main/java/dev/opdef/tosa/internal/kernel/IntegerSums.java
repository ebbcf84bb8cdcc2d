package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.DotProducts.Factor;
import java.util.Arrays;

/** Sums of integers, of which no partial one may overflow the accumulator. */
final class IntegerSums implements Sums {
  private final DotProducts job;
  private final long[] input;
  private final long[][] weights;
  private final long[] bias;
  private final int width;
  private final long[] sums;
  private int position;

  private IntegerSums(DotProducts job, long[] input, long[][] weights, long[] bias) {
    this.job = job;
    this.input = input;
    this.weights = weights;
    this.bias = bias;
    width = Scalars.width(job.accumulator());
    sums = new long[bias.length];
  }

  /** Returns the sums for an input that is followed by some zeros. */
  static IntegerSums of(DotProducts job, Factor input, int zeros, Factor weights, Tensor bias) {
    int columns = bias.size();
    long[][] rows = new long[weights.tensor().size() / columns][];
    Arrays.setAll(rows, row -> read(weights, row * columns, columns, 0));
    return new IntegerSums(
        job, read(input, 0, input.tensor().size(), zeros), rows, bias.toLongArray());
  }

  private static long[] read(Factor factor, int first, int count, int zeros) {
    long[] numbers = new long[count + zeros];
    for (int i = 0; i < count; i++) {
      numbers[i] = factor.tensor().longAt(first + i) - factor.zeroPoint();
    }
    return numbers;
  }

  @Override
  public Sums another() {
    return new IntegerSums(job, input, weights, bias);
  }

  @Override
  public void addScaled(int firstElement, int firstRow, int count) {
    for (int term = 0; term < count; term++) {
      long factor = input[firstElement + term];
      long[] row = weights[firstRow + term];
      for (int i = 0; factor != 0 && i < sums.length; i++) {
        add(i, Scalars.signed(factor * row[i], width));
      }
    }
  }

  @Override
  public void addPaired(int firstElement, int row) {
    long[] factors = weights[row];
    for (int i = 0; i < sums.length; i++) {
      add(i, Scalars.signed(input[firstElement + i] * factors[i], width));
    }
  }

  private void add(int column, long term) {
    long sum = sums[column] + term;
    // The quick test cannot see an overflow of all 64 bits.
    boolean fits = width < Long.SIZE && Scalars.fitsSigned(sum, width);
    sums[column] = fits ? sum : checkedSum(column, term, job.accumulator());
  }

  private long checkedSum(int column, long term, Type type) {
    try {
      return Ints.add(sums[column], term, type);
    } catch (Undefined overflow) {
      throw overflow.at(job.shape(), (long) position + column);
    }
  }

  @Override
  public void start(int first) {
    position = first;
    Arrays.fill(sums, 0);
  }

  @Override
  public void finish(TensorBuffer results) {
    for (int i = 0; i < sums.length; i++) {
      add(i, bias[i]);
      results.setLong(position + i, checkedSum(i, 0, job.result()));
    }
  }
}
