package dev.opdef.ir.internal.data;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.number.DecimalReader;
import dev.opdef.ir.internal.number.FloatFormat;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One element of a literal. What does not suit a type is an {@code IllegalArgumentException}. */
record Word(String text) implements Literal {
  private static final int LEAST_DIGITS = 4;
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d*)?([eE][-+]?\\d{1,4})?");
  private static final Pattern HEX = Pattern.compile("0x\\p{XDigit}+");
  private static final Map<String, Double> NOT_FINITE =
      Map.of("nan", Double.NaN, "inf", Double.POSITIVE_INFINITY, "-inf", Double.NEGATIVE_INFINITY);
  private static final List<String> TRUTH = List.of("false", "true");

  static boolean isOne(String text) {
    return text.length() <= Limits.MAX_NUMBER_LENGTH
        && (DECIMAL.matcher(text).matches()
            || HEX.matcher(text).matches()
            || NOT_FINITE.containsKey(text)
            || TRUTH.contains(text)
            || new Word(text).isUndefined());
  }

  boolean isUndefined() {
    return text.equals("undefined");
  }

  /** Returns the bits of the number as an integer or float of a type. */
  long bits(Type type) {
    if (HEX.matcher(text).matches()) {
      BigInteger bits = new BigInteger(text.substring(2), 16);
      requireInRange(bits.bitLength() <= Scalars.width(type), type);
      return bits.longValue();
    }
    return type instanceof FloatType floating ? floatBits(floating) : integerBits(type);
  }

  private long integerBits(Type type) {
    if (TRUTH.contains(text) && Scalars.width(type) == 1) {
      return TRUTH.indexOf(text);
    } else if (!text.matches("-?\\d+")) {
      throw noNumberOf(type);
    }
    BigInteger number = new BigInteger(text);
    requireInRange(Integers.fits(type, number), type);
    return Scalars.unsigned(number.longValue(), Scalars.width(type));
  }

  private long floatBits(FloatType type) {
    Double special = NOT_FINITE.get(text);
    if (special != null) {
      long bits = Scalars.toBits(special, type);
      requireInRange(special.equals(Scalars.fromBits(bits, type)), type);
      return bits;
    } else if (!DECIMAL.matcher(text).matches()) {
      throw noNumberOf(type);
    }
    byte[] digits = text.getBytes(StandardCharsets.US_ASCII);
    long bits =
        DecimalReader.bigBits(type, isNegative(), digits, isNegative() ? 1 : 0, digits.length)
            .longValue();
    // A type with neither infinity nor NaN would round any large number to its greatest.
    FloatFormat format = FloatFormat.of(type);
    double bound = format.greatest() + format.spacingAt(format.greatest()) / 2;
    requireInRange(
        Double.isFinite(Scalars.fromBits(bits, type))
            && Math.abs(Double.parseDouble(text)) <= bound,
        type);
    return bits;
  }

  /** Returns whether this describes an element of a tensor. */
  boolean describes(Tensor tensor, int index) {
    if (isUndefined() || !tensor.isDefined(index)) {
      return isUndefined() && !tensor.isDefined(index);
    }
    long bits = bits(tensor.elementType());
    if (!(tensor.elementType() instanceof FloatType type) || HEX.matcher(text).matches()) {
      return bits == tensor.bitsAt(index);
    }
    double written = Scalars.fromBits(bits, type);
    double found = tensor.doubleAt(index);
    boolean needsEquality =
        !Double.isFinite(written) || !Double.isFinite(found) || (written == 0 && found == 0);
    return Double.compare(written, found) == 0 || (!needsEquality && isRounded(found));
  }

  /** Returns whether this is what a number rounds to, with the digits that are written. */
  private boolean isRounded(double number) {
    BigDecimal written = new BigDecimal(text);
    int places =
        written.signum() == 0
            ? Math.max(written.scale(), LEAST_DIGITS)
            : written.scale() + Math.max(LEAST_DIGITS - written.precision(), 0);
    BigDecimal halfOfLastPlace = BigDecimal.valueOf(5, places + 1);
    return new BigDecimal(number).subtract(written).abs().compareTo(halfOfLastPlace) <= 0;
  }

  private boolean isNegative() {
    return text.startsWith("-");
  }

  private void requireInRange(boolean fits, Type type) {
    if (!fits) {
      throw new IllegalArgumentException(text + " is out of range for '" + type + "'");
    }
  }

  private IllegalArgumentException noNumberOf(Type type) {
    return new IllegalArgumentException(text + " is no value of '" + type + "'");
  }

  @Override
  public String toString() {
    return text;
  }
}
