package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Fourier transforms over the last two dimensions of [N, H, W], by halving. */
public final class Fourier {
  private final double[] real;
  private final double[] imaginary;

  private Fourier(Shape shape, double[] real, double[] imaginary, boolean inverse) {
    this.real = real;
    this.imaginary = imaginary;
    int width = (int) shape.dim(2);
    transformLines(width, 1, inverse);
    transformLines((int) shape.dim(1), width, inverse);
  }

  /** Returns the real and the imaginary parts of a transform, or of its inverse. */
  public static List<Tensor> ofComplex(Tensor real, Tensor imaginary, boolean inverse) {
    Shape shape =
        Conditions.shape(
            out ->
                MatrixShapes.fft(
                    Sizes.same("input_real and input_imag", real.shape(), imaginary.shape(), out),
                    out),
            real);
    Fourier result = new Fourier(shape, real.toDoubleArray(), imaginary.toDoubleArray(), inverse);
    return List.of(
        Tensor.ofDoubles(real.elementType(), shape, result.real),
        Tensor.ofDoubles(real.elementType(), shape, result.imaginary));
  }

  /** Returns both parts of the first W / 2 + 1 columns of the transform of real numbers. */
  public static List<Tensor> ofReal(Tensor input) {
    Shape shape = Conditions.shape(out -> MatrixShapes.realFft(input.shape(), out), input);
    Fourier whole =
        new Fourier(input.shape(), input.toDoubleArray(), new double[input.size()], false);
    int height = input.dim(1);
    int width = input.dim(2);
    int kept = (int) shape.dim(2);
    IntUnaryOperator source = i -> i / kept * width + i % kept;
    // Where all angles are half turns there is no imaginary part, even of infinite inputs.
    IntPredicate isReal = i -> 2L * (i / kept) % height == 0 && 2L * (i % kept) % width == 0;
    Fill part = new Fill(shape, input.elementType(), false);
    return List.of(
        part.floats(i -> whole.real[source.applyAsInt(i)]),
        part.floats(i -> isReal.test(i) ? 0 : whole.imaginary[source.applyAsInt(i)]));
  }

  private void transformLines(int length, int step, boolean inverse) {
    double[] cosines = new double[length / 2];
    double[] sines = new double[length / 2];
    Arrays.setAll(cosines, k -> 4L * k == length ? 0 : Math.cos(2 * Math.PI * k / length));
    Arrays.setAll(sines, k -> (inverse ? 1 : -1) * Math.sin(2 * Math.PI * k / length));
    for (int line = 0; line < real.length / length; line++) {
      int first = line / step * step * length + line % step;
      reverseBits(first, length, step);
      for (int half = 1; half < length; half *= 2) {
        for (int i = 0; i < length / 2; i++) {
          int low = first + (i / half * 2 * half + i % half) * step;
          int angle = i % half * (length / 2 / half);
          butterfly(low, low + half * step, cosines[angle], sines[angle]);
        }
      }
    }
  }

  private void reverseBits(int first, int length, int step) {
    int unused = Integer.numberOfLeadingZeros(length) + 1;
    for (int i = 1; i < length; i++) {
      int mirrored = Integer.reverse(i) >>> unused;
      if (i < mirrored) {
        swap(real, first + i * step, first + mirrored * step);
        swap(imaginary, first + i * step, first + mirrored * step);
      }
    }
  }

  private static void swap(double[] numbers, int one, int other) {
    double kept = numbers[one];
    numbers[one] = numbers[other];
    numbers[other] = kept;
  }

  private void butterfly(int low, int high, double cosine, double sine) {
    double turnedReal = real[high] * cosine - imaginary[high] * sine;
    double turnedImaginary = real[high] * sine + imaginary[high] * cosine;
    real[high] = real[low] - turnedReal;
    imaginary[high] = imaginary[low] - turnedImaginary;
    real[low] += turnedReal;
    imaginary[low] += turnedImaginary;
  }
}
