package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Hex;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.number.DecimalReader;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;

/**
 * A number with its sign, as last read. What it means depends on a type, which often comes later.
 * One object serves for any number of literals in turn.
 */
final class NumberLiteral {
  /** So many digits, decimal or hexadecimal, always fit in a positive {@code long}. */
  private static final int SMALL_DIGITS = 15;

  private final Lexer lexer;
  private boolean negative;
  private boolean hexadecimal;
  private boolean fractional;
  private int start;
  private int end;

  NumberLiteral(Lexer lexer) {
    this.lexer = lexer;
  }

  static boolean isNext(Lexer lexer) {
    return Names.isDigit(lexer.peek()) || lexer.at('-');
  }

  /** Reads a number, or throws an error with the message. */
  NumberLiteral read(String message) {
    negative = lexer.accept('-');
    start = lexer.position();
    if (!Names.isDigit(lexer.peek())) {
      throw lexer.wrongToken(message);
    }
    hexadecimal =
        lexer.byteAt(start + 1) == 'x'
            && lexer.peek() == '0'
            && Hex.value(lexer.byteAt(start + 2)) >= 0;
    end = hexadecimal ? endOfHexDigits(start + 2) : lexer.endOfDigits(start);
    fractional = !hexadecimal && lexer.byteAt(end) == '.';
    if (fractional) {
      end = endOfExponent(lexer.endOfDigits(end + 1));
    }
    if (end - start > Limits.MAX_NUMBER_LENGTH) {
      throw error(
          "a number is limited to "
              + Limits.MAX_NUMBER_LENGTH
              + " characters, but this one has "
              + (end - start));
    }
    lexer.advanceTo(end);
    return this;
  }

  private int endOfHexDigits(int from) {
    int i = from;
    while (Hex.value(lexer.byteAt(i)) >= 0) {
      i++;
    }
    return i;
  }

  private int endOfExponent(int letter) {
    if (lexer.byteAt(letter) != 'e' && lexer.byteAt(letter) != 'E') {
      return letter;
    }
    int sign = lexer.byteAt(letter + 1);
    int digits = sign == '+' || sign == '-' ? letter + 2 : letter + 1;
    return Names.isDigit(lexer.byteAt(digits)) ? lexer.endOfDigits(digits) : letter;
  }

  boolean isNegative() {
    return negative;
  }

  /** Returns whether the number has a decimal point. */
  boolean isFractional() {
    return fractional;
  }

  private int firstDigit() {
    return hexadecimal ? start + 2 : start;
  }

  private boolean isSmall() {
    return end - firstDigit() <= SMALL_DIGITS;
  }

  private long smallValue() {
    byte[] text = lexer.bytes();
    int radix = hexadecimal ? 16 : 10;
    long value = 0;
    for (int i = firstDigit(); i < end; i++) {
      value = value * radix + Hex.value(text[i]);
    }
    return negative ? -value : value;
  }

  private BigInteger bigValue() {
    BigInteger value =
        new BigInteger(Utf8.decode(lexer.bytes(), firstDigit(), end), hexadecimal ? 16 : 10);
    return negative ? value.negate() : value;
  }

  /** Returns an integer that a {@code long} holds, or throws an error with the message. */
  long toLong(String message) {
    if (isSmall() && !fractional) {
      return smallValue();
    }
    BigInteger value = toBigInteger();
    if (value.bitLength() >= Long.SIZE) {
      throw error(message);
    }
    return value.longValue();
  }

  BigInteger toBigInteger() {
    if (fractional) {
      throw error("expected integer value");
    }
    return bigValue();
  }

  /** Returns this integer in a type, or throws an error with the message if it is out of range. */
  IntegerAttribute toInteger(Type type, String outOfRange) {
    if (isSmall()) {
      return IntegerAttribute.of(type, smallValue(type, outOfRange));
    }
    BigInteger value = bigValue();
    if (!Integers.fits(type, value) || (negative && value.signum() == 0)) {
      throw error(outOfRange);
    }
    return IntegerAttribute.of(type, value);
  }

  private long smallValue(Type type, String outOfRange) {
    long value = smallValue();
    // No integer type has a negative zero.
    if (!Integers.fits(type, value) || (negative && value == 0)) {
      throw error(outOfRange);
    }
    return value;
  }

  /** Returns this number in a float type: rounded if it is decimal, and as bits if it is not. */
  FloatAttribute toFloat(FloatType type) {
    if (!fractional && !hexadecimal) {
      throw lexer.error(
          start, "unexpected decimal integer literal for a floating point value",
          start, "add a trailing dot to make the literal a float");
    }
    if (hexadecimal && negative) {
      throw error("hexadecimal float literal should not have a leading minus");
    }
    try {
      if (hexadecimal) {
        return FloatAttribute.ofBits(type, bigValue());
      }
      return type.width() <= Long.SIZE
          ? FloatAttribute.ofBits(
              type, DecimalReader.bits(type, negative, lexer.bytes(), start, end))
          : FloatAttribute.ofBits(
              type, DecimalReader.bigBits(type, negative, lexer.bytes(), start, end));
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  /** Stores this number as an element of dense data. */
  void store(Packing packing, byte[] data, int index) {
    Type type = packing.type();
    String outOfRange = "integer constant out of range for type";
    if (type instanceof FloatType floatType) {
      packing.put(data, index, toFloat(floatType));
    } else if (negative && type instanceof IntegerType integer && integer.isUnsigned()) {
      throw error("expected unsigned integer elements, but parsed negative value");
    } else if (fractional) {
      throw error("expected integer elements, but parsed floating-point");
    } else if (isSmall() && packing.width() <= Long.SIZE) {
      packing.putBits(data, index, smallValue(type, outOfRange));
    } else {
      packing.put(data, index, toInteger(type, outOfRange));
    }
  }

  DiagnosticException error(String message) {
    return lexer.error(start, message);
  }
}
