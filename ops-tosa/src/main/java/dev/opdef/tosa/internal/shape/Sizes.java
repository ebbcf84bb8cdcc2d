package dev.opdef.tosa.internal.shape;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Arithmetic and checks on sizes that may be unknown. */
public final class Sizes {
  private Sizes() {}

  /** Returns whether a size is known. */
  public static boolean known(long size) {
    return size != Shape.DYNAMIC;
  }

  /** Returns whether two sizes can be equal. */
  public static boolean agree(long left, long right) {
    return left == right || !known(left) || !known(right);
  }

  /** Returns the numbers of a list. */
  public static long[] of(List<? extends Number> numbers) {
    long[] values = new long[numbers.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = numbers.get(i).longValue();
    }
    return values;
  }

  /** Returns some numbers, none of which is known. */
  public static long[] unknown(int count) {
    long[] values = new long[count];
    Arrays.fill(values, Shape.DYNAMIC);
    return values;
  }

  /** Returns numbers as a message shows them: {@code [2, ?]}. */
  public static String text(long... values) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (long value : values) {
      text.add(known(value) ? Long.toString(value) : "?");
    }
    return text.toString();
  }

  /** Returns a sum, which must not overflow. */
  public static long add(long left, long right, Diagnostics out) {
    try {
      return known(left) && known(right) ? Math.addExact(left, right) : Shape.DYNAMIC;
    } catch (ArithmeticException e) {
      throw out.error("computes " + left + " + " + right + ", which does not fit in 64 bits");
    }
  }

  /** Returns a difference, which must not overflow. */
  public static long subtract(long left, long right, Diagnostics out) {
    return known(right) ? add(left, -right, out) : Shape.DYNAMIC;
  }

  /** Returns a product, which must not overflow. */
  public static long multiply(long left, long right, Diagnostics out) {
    try {
      return known(left) && known(right) ? Math.multiplyExact(left, right) : Shape.DYNAMIC;
    } catch (ArithmeticException e) {
      throw out.error("computes " + left + " * " + right + ", which does not fit in 64 bits");
    }
  }

  /** Returns the size that two places share, which must agree. */
  public static long same(String what, long left, long right, Diagnostics out) {
    if (!agree(left, right)) {
      throw out.error("needs the same " + what + ", but got " + left + " and " + right);
    }
    return known(left) ? left : right;
  }

  /** Returns the shape that two tensors share, which must agree. */
  public static Shape same(String tensors, Shape left, Shape right, Diagnostics out) {
    if (!left.isCompatibleWith(right)) {
      throw out.error(
          "needs the same shape for " + tensors + ", but got '" + left + "' and '" + right + "'");
    }
    return left.refine(right);
  }

  /** Returns a shape that must have the given rank, with unknown sizes if it is unranked. */
  public static Shape ranked(String name, Shape shape, int rank, Diagnostics out) {
    if (!shape.hasRank()) {
      return Shape.dynamic(rank);
    }
    if (shape.rank() != rank) {
      throw out.error("needs rank " + rank + " for " + name + ", but got rank " + shape.rank());
    }
    return shape;
  }

  /** Checks that a known size can be divided by another. */
  public static void requireDivision(long dividend, long divisor, Diagnostics out) {
    out.require(
        dividend >= 0 && divisor > 0,
        "needs a dividend of 0 or more and a divisor of 1 or more, but got %s and %s",
        dividend,
        divisor);
  }

  /** Checks how many numbers there are. */
  public static void requireLength(String name, long[] values, int length, Diagnostics out) {
    if (values.length != length) {
      throw out.error("needs " + length + " values in " + name + ", but got " + text(values));
    }
  }

  /** Checks that no known number is below a minimum. */
  public static void requireAtLeast(String name, long[] values, long minimum, Diagnostics out) {
    for (long value : values) {
      if (known(value) && value < minimum) {
        throw out.error(
            "needs each value of "
                + name
                + " to be at least "
                + minimum
                + ", but got "
                + text(values));
      }
    }
  }
}
