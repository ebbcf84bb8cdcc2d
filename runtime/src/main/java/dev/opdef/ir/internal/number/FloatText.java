package dev.opdef.ir.internal.number;

import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Spells floats as MLIR does: in six digits if those read back the same, else in as many as the
 * format needs, else (if that has no decimal point, or the value is not finite) as bits.
 */
public final class FloatText {
  private static final int SHORT_DIGITS = 6;

  /** The most zeros that are written to avoid an exponent. */
  private static final int MAX_PADDING = 3;

  private static final Digits ZERO = new Digits("0", 0);

  private FloatText() {}

  /** Returns the text for the bits of a format that is not wide. */
  public static String of(FloatType type, long bits) {
    FloatFormat format = FloatFormat.of(type);
    double value = format.toDouble(bits);
    String decimal = Double.isFinite(value) ? decimal(format, value) : null;
    return decimal != null ? decimal : hexadecimal(Long.toHexString(bits));
  }

  /** Returns the text of a number, without its type. */
  public static String of(FloatAttribute number) {
    FloatFormat format = FloatFormat.of(number.type());
    if (!format.isWide()) {
      return of(number.type(), number.bits());
    }
    BigInteger bits = number.bigBits();
    String decimal = format.isFinite(bits) ? decimal(format, bits) : null;
    return decimal != null ? decimal : hexadecimal(bits.toString(16));
  }

  private static @Nullable String decimal(FloatFormat format, double value) {
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    double magnitude = Math.abs(value);
    if (magnitude == 0) {
      return shortForm(negative, ZERO);
    }
    Digits few = Digits.of(magnitude, SHORT_DIGITS);
    if (format.toDouble(DecimalReader.round(format, Long.parseLong(few.text()), few.exponent()))
        == magnitude) {
      return shortForm(negative, few);
    }
    int count = Digits.enoughFor(format.precision());
    return longForm(negative, Digits.of(magnitude, count), count);
  }

  private static @Nullable String decimal(FloatFormat format, BigInteger bits) {
    boolean negative = format.isNegative(bits);
    BigInteger significand = format.significand(bits);
    if (significand.signum() == 0) {
      return shortForm(negative, ZERO);
    }
    Digits few = Digits.of(significand, format.exponent(bits), SHORT_DIGITS);
    if (DecimalReader.round(format, negative, new BigInteger(few.text()), few.exponent())
        .equals(bits)) {
      return shortForm(negative, few);
    }
    int count = Digits.enoughFor(format.precision());
    return longForm(negative, Digits.of(significand, format.exponent(bits), count), count);
  }

  private static String shortForm(boolean negative, Digits digits) {
    StringBuilder text = withPoint(negative, digits.text(), 1);
    for (int i = digits.text().length(); i <= SHORT_DIGITS; i++) {
      text.append('0');
    }
    int exponent = digits.leadingExponent();
    text.append(exponent < 0 ? "e-" : "e+").append(Math.abs(exponent) < 10 ? "0" : "");
    return text.append(Math.abs(exponent)).toString();
  }

  private static @Nullable String longForm(boolean negative, Digits digits, int count) {
    int leading = digits.leadingExponent();
    boolean whole = digits.exponent() >= 0;
    if (whole ? digits.exponent() > MAX_PADDING || leading >= count : -leading > MAX_PADDING) {
      StringBuilder text =
          withPoint(negative, digits.text(), 1).append(digits.text().length() == 1 ? "0" : "");
      return text.append(leading < 0 ? "E-" : "E+").append(Math.abs(leading)).toString();
    }
    if (whole) {
      return null;
    }
    return leading >= 0
        ? withPoint(negative, digits.text(), leading + 1).toString()
        : withPoint(negative, "0".repeat(-leading).concat(digits.text()), 1).toString();
  }

  private static StringBuilder withPoint(boolean negative, String digits, int point) {
    StringBuilder text = new StringBuilder(24).append(negative ? "-" : "");
    return text.append(digits, 0, point).append('.').append(digits, point, digits.length());
  }

  private static String hexadecimal(String digits) {
    return "0x".concat(digits.toUpperCase(Locale.ROOT));
  }
}
