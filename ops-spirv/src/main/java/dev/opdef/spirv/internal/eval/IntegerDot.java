package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** The dot products of integers, by which of the two vectors are signed. */
public enum IntegerDot {
  SIGNED,
  UNSIGNED,
  MIXED;

  /** Returns the low bits of the product. */
  public long wrapped(Tensor first, Tensor second) {
    return products(first, second).stream().mapToLong(BigInteger::longValue).sum();
  }

  /** Returns the product plus an accumulator. Only that last sum may be out of range. */
  public long saturated(Tensor first, Tensor second, long accumulator, int width) {
    BigInteger sum = BigInteger.ZERO;
    for (BigInteger product : products(first, second)) {
      sum = sum.add(product);
      Undefined.unless(fits(product, width) && fits(sum, width), "the product overflows");
    }
    return this == UNSIGNED
        ? Whole.clampUnsigned(sum.add(Whole.unsigned(accumulator, width)), width)
        : Whole.clampSigned(sum.add(Whole.signed(accumulator, width)), width);
  }

  private boolean fits(BigInteger value, int width) {
    return this == UNSIGNED ? Whole.fitsUnsigned(value, width) : Whole.fitsSigned(value, width);
  }

  private List<BigInteger> products(Tensor first, Tensor second) {
    return IntStream.range(0, first.rank() == 0 ? Integer.BYTES : first.size())
        .mapToObj(
            i ->
                component(first, i, this != UNSIGNED)
                    .multiply(component(second, i, this == SIGNED)))
        .toList();
  }

  /** A scalar is four packed bytes. */
  private static BigInteger component(Tensor vector, int index, boolean signed) {
    boolean packed = vector.rank() == 0;
    long bits = packed ? vector.bitsAt(0) >>> (index * Byte.SIZE) : vector.bitsAt(index);
    int width = packed ? Byte.SIZE : Scalars.width(vector.elementType());
    return signed ? Whole.signed(bits, width) : Whole.unsigned(bits, width);
  }
}
