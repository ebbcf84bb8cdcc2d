package dev.opdef.ir.internal.number;

import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;

/** The ranges of the integer types and {@code index}, and how their bits read as numbers. */
public final class Integers {
  private Integers() {}

  /** Returns whether a type is an integer type or {@code index}. */
  public static boolean isInteger(Type type) {
    return type instanceof IntegerType || type instanceof IndexType;
  }

  /** Returns the width of an integer type or {@code index}, and throws for any other type. */
  public static int width(Type type) {
    if (type instanceof IntegerType integer) {
      return integer.width();
    }
    if (type instanceof IndexType) {
      return Long.SIZE;
    }
    throw new IllegalArgumentException("expected an integer or index type, but got '" + type + "'");
  }

  /** Returns whether the top bit of a type counts as a sign. That of {@code i1} does not. */
  public static boolean readsSigned(Type type) {
    return !(type instanceof IntegerType integer)
        || integer.isSigned()
        || (integer.isSignless() && integer.width() != 1);
  }

  /**
   * Returns whether a type holds a number. A signless type holds the signed and the unsigned range.
   */
  public static boolean fits(Type type, long value) {
    return fits(type, value < 0, Long.SIZE - Long.numberOfLeadingZeros(value < 0 ? ~value : value));
  }

  /** Returns whether a type holds a number. */
  public static boolean fits(Type type, BigInteger value) {
    return fits(type, value.signum() < 0, value.bitLength());
  }

  private static boolean fits(Type type, boolean negative, int bitLength) {
    int width = width(type);
    if (negative) {
      return bitLength < width && !(type instanceof IntegerType integer && integer.isUnsigned());
    }
    boolean needsSignBit = !(type instanceof IntegerType integer) || integer.isSigned();
    return bitLength == 0 || bitLength <= (needsSignBit ? width - 1 : width);
  }

  /** Returns the low bits of a number, extended as the type reads them. */
  public static long extend(Type type, long bits) {
    int unused = Long.SIZE - width(type);
    if (unused <= 0) {
      return bits;
    }
    if (unused == Long.SIZE) {
      return 0;
    }
    return readsSigned(type) ? bits << unused >> unused : bits << unused >>> unused;
  }

  /** Returns the low bits of a number, extended as the type reads them. */
  public static BigInteger extend(Type type, BigInteger bits) {
    int width = width(type);
    boolean signed = readsSigned(type);
    if (bits.bitLength() < width && (signed || bits.signum() >= 0)) {
      return bits;
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(width);
    BigInteger low = bits.and(modulus.subtract(BigInteger.ONE));
    return signed && width > 0 && low.testBit(width - 1) ? low.subtract(modulus) : low;
  }

  /** Reads 64 bits as a natural number. */
  public static BigInteger unsigned(long bits) {
    BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
    return bits < 0 ? low.setBit(Long.SIZE - 1) : low;
  }
}
