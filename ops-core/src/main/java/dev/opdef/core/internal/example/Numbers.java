package dev.opdef.core.internal.example;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** The numbers of one element type that a rule is tried on, as bits. */
final class Numbers {
  /**
   * Where random numbers lie. Many ops are defined only for small ones, and many rules fail only
   * for extreme ones.
   */
  enum Spread {
    TINY,
    SMALL,
    EXTREME,
    ANY;

    static final List<Spread> ALL = List.of(values());

    static Spread any(Random random) {
      return ALL.get(random.nextInt(ALL.size()));
    }
  }

  private final Type element;
  private final int width;
  private final long[] extremes;

  /**
   * Takes the elements of a type, or the type itself.
   *
   * @throws IllegalArgumentException if a tensor cannot hold those
   */
  Numbers(Type type) {
    element = Tensor.undefined(ShapedType.elementTypeOrSelf(type), Shape.of()).elementType();
    width = Scalars.width(element);
    extremes =
        (element instanceof FloatType floating ? floatExtremes(floating) : integerExtremes())
            .map(bits -> Scalars.unsigned(bits, width))
            .distinct()
            .toArray();
  }

  private LongStream integerExtremes() {
    long min = Scalars.minSigned(width);
    long max = Scalars.maxSigned(width);
    return LongStream.of(0, 1, -1, 2, -2, 3, min, max, min + 1, width - 1, width);
  }

  private LongStream floatExtremes(FloatType type) {
    double infinity = Double.POSITIVE_INFINITY;
    long sign = 1L << (width - 1);
    long largest = Scalars.toBits(infinity, type) - 1;
    return LongStream.concat(
        DoubleStream.of(0.0, -0.0, 1, -1, 0.25, 2.5, infinity, -infinity, Double.NaN)
            .mapToLong(number -> Scalars.toBits(number, type)),
        LongStream.of(1, sign | 1, largest, sign | largest));
  }

  long[] extremes() {
    return extremes.clone();
  }

  /** Returns every number of a type of up to 8 bits, and otherwise the extremes. */
  long[] all() {
    return width <= Byte.SIZE ? LongStream.range(0, 1 << width).toArray() : extremes();
  }

  Tensor splat(Shape shape, long bits) {
    TensorBuffer one = TensorBuffer.zeros(element, Shape.of());
    one.setBits(0, bits);
    return one.finish().gather(shape, position -> 0);
  }

  Tensor draw(Shape shape, Spread spread, Random random) {
    TensorBuffer buffer = TensorBuffer.zeros(element, shape);
    for (int i = 0; i < buffer.size(); i++) {
      buffer.setBits(i, draw(spread, random));
    }
    return buffer.finish();
  }

  long draw(Spread spread, Random random) {
    return switch (spread) {
      case TINY -> bitsOf(random.nextInt(3));
      case SMALL -> bitsOf(random.nextDouble(-20, 20));
      case EXTREME -> extremes[random.nextInt(extremes.length)];
      // An index of middling size would have much memory allocated.
      case ANY ->
          element instanceof IntegerType
              ? random.nextLong() >> random.nextInt(Long.SIZE - width, Long.SIZE)
              : random.nextLong();
    };
  }

  private long bitsOf(double number) {
    return element instanceof FloatType floating ? Scalars.toBits(number, floating) : (long) number;
  }
}
