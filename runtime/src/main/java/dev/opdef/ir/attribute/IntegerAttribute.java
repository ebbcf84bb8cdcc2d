package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An integer of an integer type or {@code index}. A signless value reads as signed, so {@code 255 :
 * i8} is -1, except that {@code true} is 1.
 */
public final class IntegerAttribute implements TypedAttribute {
  private static final IntegerAttribute TRUE = new IntegerAttribute(IntegerType.I1, 1, null);
  private static final IntegerAttribute FALSE = new IntegerAttribute(IntegerType.I1, 0, null);

  private final Type type;
  private final long value;

  /** The value, if a {@code long} does not hold it. */
  private final @Nullable BigInteger big;

  private IntegerAttribute(Type type, long value, @Nullable BigInteger big) {
    this.type = type;
    this.value = value;
    this.big = big;
  }

  /** Returns {@code true} or {@code false}, of type {@code i1}. */
  public static IntegerAttribute of(boolean value) {
    return value ? TRUE : FALSE;
  }

  /**
   * Returns a number in the type's range. A signless type has the signed and the unsigned range.
   */
  public static IntegerAttribute of(Type type, long value) {
    if (!Integers.fits(type, value)) {
      throw outOfRange(type, value);
    }
    return new IntegerAttribute(type, Integers.extend(type, value), null);
  }

  /** Returns a number of any size in the type's range. */
  public static IntegerAttribute of(Type type, BigInteger value) {
    if (!Integers.fits(type, value)) {
      throw outOfRange(type, value);
    }
    BigInteger read = Integers.extend(type, value);
    return new IntegerAttribute(type, read.longValue(), read.bitLength() < Long.SIZE ? null : read);
  }

  /** Returns the number whose bits are the low bits given. Those beyond the width are ignored. */
  public static IntegerAttribute ofBits(Type type, long bits) {
    long value = Integers.extend(type, bits);
    boolean beyondLong =
        value < 0 && (Integers.width(type) > Long.SIZE || !Integers.readsSigned(type));
    return new IntegerAttribute(type, value, beyondLong ? Integers.unsigned(bits) : null);
  }

  private static IllegalArgumentException outOfRange(Type type, Number value) {
    return new IllegalArgumentException("integer " + value + " is out of range for '" + type + "'");
  }

  @Override
  public Type type() {
    return type;
  }

  /** Returns whether {@link #longValue} is the whole value. */
  public boolean fitsLong() {
    return big == null;
  }

  /** Returns the value, or its low 64 bits if it needs more. */
  public long longValue() {
    return value;
  }

  /** Returns the value. */
  public BigInteger bigValue() {
    return big != null ? big : BigInteger.valueOf(value);
  }

  /** Returns whether the value is other than zero. */
  public boolean booleanValue() {
    return value != 0 || big != null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof IntegerAttribute that
            && value == that.value
            && type.equals(that.type)
            && Objects.equals(big, that.big));
  }

  @Override
  public int hashCode() {
    return big != null ? Hashes.ofValues(big, type) : Hashes.of(value, type.hashCode());
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
