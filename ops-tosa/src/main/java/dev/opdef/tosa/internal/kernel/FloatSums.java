package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import java.util.Arrays;

/** Sums in {@code double}, which is what the specification measures errors against. */
final class FloatSums implements Sums {
  private final double[] input;
  private final double[][] weights;
  private final double[] bias;
  private final double[] sums;
  private int position;

  private FloatSums(double[] input, double[][] weights, double[] bias) {
    this.input = input;
    this.weights = weights;
    this.bias = bias;
    sums = new double[bias.length];
  }

  /** Returns the sums for an input that is followed by some zeros. */
  static FloatSums of(Tensor input, int zeros, Tensor weights, Tensor bias) {
    int width = bias.size();
    double[][] rows = new double[weights.size() / width][];
    Arrays.setAll(rows, row -> read(weights, row * width, width, 0));
    return new FloatSums(read(input, 0, input.size(), zeros), rows, bias.toDoubleArray());
  }

  private static double[] read(Tensor tensor, int first, int count, int zeros) {
    double[] numbers = new double[count + zeros];
    for (int i = 0; i < count; i++) {
      numbers[i] = tensor.doubleAt(first + i);
    }
    return numbers;
  }

  @Override
  public Sums another() {
    return new FloatSums(input, weights, bias);
  }

  @Override
  public void addScaled(int firstElement, int firstRow, int count) {
    for (int i = 0; i < count; i++) {
      addScaled(sums, input[firstElement + i], weights[firstRow + i]);
    }
  }

  private static void addScaled(double[] sums, double factor, double[] row) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * row[i];
    }
  }

  @Override
  public void addPaired(int firstElement, int row) {
    double[] factors = weights[row];
    for (int i = 0; i < sums.length; i++) {
      sums[i] += input[firstElement + i] * factors[i];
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
      results.setDouble(position + i, sums[i] + bias[i]);
    }
  }
}
