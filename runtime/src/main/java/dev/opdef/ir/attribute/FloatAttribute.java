package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.number.FloatFormat;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A floating-point number. It is kept and compared as its bits, so a NaN keeps its payload. */
public final class FloatAttribute implements TypedAttribute {
  private final FloatType type;
  private final long low;
  private final long high;

  private FloatAttribute(FloatType type, long low, long high) {
    this.type = type;
    this.low = low;
    this.high = high;
  }

  /**
   * Returns the number of the type nearest to a value. One that is too large becomes infinity; NaN
   * in a type with no infinity; and the largest number in a type with neither.
   */
  public static FloatAttribute of(FloatType type, double value) {
    FloatFormat format = FloatFormat.of(type);
    return format.isWide()
        ? ofBits(type, format.widen(value))
        : ofBits(type, format.fromDouble(value));
  }

  /** Returns the number whose bits are the low bits given. Those beyond the width are ignored. */
  public static FloatAttribute ofBits(FloatType type, long bits) {
    int unused = Math.max(Long.SIZE - type.width(), 0);
    return new FloatAttribute(type, bits << unused >>> unused, 0);
  }

  /** Returns the number with these bits, which must be no more than the type has. */
  public static FloatAttribute ofBits(FloatType type, BigInteger bits) {
    if (bits.signum() < 0 || bits.bitLength() > type.width()) {
      throw new IllegalArgumentException("hexadecimal float constant out of range for type");
    }
    return new FloatAttribute(type, bits.longValue(), bits.shiftRight(Long.SIZE).longValue());
  }

  @Override
  public FloatType type() {
    return type;
  }

  /** Returns the value. Only {@code f80} and {@code f128} are rounded. */
  public double doubleValue() {
    FloatFormat format = FloatFormat.of(type);
    return format.isWide() ? format.toDouble(bigBits()) : format.toDouble(low);
  }

  /** Returns the bits, or the low 64 of {@code f80} and {@code f128}. */
  public long bits() {
    return low;
  }

  /** Returns all the bits. */
  public BigInteger bigBits() {
    return Integers.unsigned(high).shiftLeft(Long.SIZE).or(Integers.unsigned(low));
  }

  /** Returns whether this is not a number. */
  public boolean isNaN() {
    return Double.isNaN(doubleValue());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FloatAttribute that
        && type == that.type
        && low == that.low
        && high == that.high;
  }

  @Override
  public int hashCode() {
    return Hashes.ofNumbers(low, high, type.hashCode());
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
