package dev.opdef.ir.internal.number;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.OptionalLong;

/** The literals of patterns and laws. Each stands for integers or for floats, never for both. */
public final class NumberLiterals {
  private NumberLiterals() {}

  /** Returns whether a text is a literal. */
  public static boolean isValid(String text) {
    return text.matches("true|false|smin|smax|-?(inf|\\d{1,18}|\\d+\\.\\d+(e-?\\d+)?)");
  }

  /** Returns whether a literal stands for floats. */
  public static boolean isFloat(String literal) {
    return literal.indexOf('.') >= 0 || literal.endsWith("inf");
  }

  /** Returns the bits of a literal in a type, if that has exactly this number. */
  public static OptionalLong bits(String literal, Type type) {
    if (isFloat(literal)) {
      return type instanceof FloatType floating && floating.width() <= Long.SIZE
          ? floatBits(Double.parseDouble(literal.replace("inf", "Infinity")), floating)
          : OptionalLong.empty();
    }
    int width = Integers.isInteger(type) ? Integers.width(type) : 0;
    if (width == 0 || width > Long.SIZE) {
      return OptionalLong.empty();
    }
    return switch (literal) {
      case "true", "false" -> bitsIf(width == 1, literal.equals("true") ? 1 : 0, width);
      // The width of an index is the target's.
      case "smin" -> bitsIf(type instanceof IntegerType, Scalars.minSigned(width), width);
      case "smax" -> bitsIf(type instanceof IntegerType, Scalars.maxSigned(width), width);
      default -> {
        long value = Long.parseLong(literal);
        boolean fits = Scalars.fitsSigned(value, width) || Scalars.unsigned(value, width) == value;
        yield bitsIf(fits, value, width);
      }
    };
  }

  private static OptionalLong bitsIf(boolean exists, long value, int width) {
    return exists ? OptionalLong.of(Scalars.unsigned(value, width)) : OptionalLong.empty();
  }

  private static OptionalLong floatBits(double value, FloatType type) {
    long bits = Scalars.toBits(value, type);
    return Double.compare(Scalars.fromBits(bits, type), value) == 0
        ? OptionalLong.of(bits)
        : OptionalLong.empty();
  }
}
