package dev.opdef.spirv.internal.syntax;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;

/** An attribute that is most often a 32-bit word, which is then written without its type. */
final class Numbers {
  private Numbers() {}

  static Attribute parse(Parser parser) {
    if (!parser.atInteger()) {
      return parser.attribute();
    }
    int position = parser.position();
    long number = parser.integer();
    IntegerType type = parser.accept(":") ? parser.type(IntegerType.class) : IntegerType.I32;
    return IntegerAttribute.ofBits(type, fitted(number, type, parser, position));
  }

  /** Reads a 32-bit number, signed or not, after which a type may stand. */
  static int parseWord(Parser parser) {
    int word = (int) parseBits(parser, IntegerType.I32);
    if (parser.accept(":")) {
      parser.type(IntegerType.class);
    }
    return word;
  }

  /** Reads a number, signed or not, that has no more bits than a type. */
  static long parseBits(Parser parser, IntegerType type) {
    int position = parser.position();
    if (type.width() == Long.SIZE && parser.atInteger()) {
      return ((IntegerAttribute) parser.attribute(IntegerType.I64)).longValue();
    }
    return fitted(parser.integer(), type, parser, position);
  }

  private static long fitted(long number, IntegerType type, Parser parser, int position) {
    int width = type.width();
    if (width < Long.SIZE && number >>> width != 0 && number >> (width - 1) != -1) {
      throw parser.error(position, number + " does not fit in " + width + " bits");
    }
    return number;
  }

  static void print(Printer printer, Attribute attribute) {
    if (!(attribute instanceof IntegerAttribute number)) {
      printer.attribute(attribute);
    } else if (number.type().equals(IntegerType.I32)) {
      printer.integer(Integer.toUnsignedLong((int) number.longValue()));
    } else {
      printer.text(number.bigValue() + " : ").type(number.type());
    }
  }
}
