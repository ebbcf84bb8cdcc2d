package dev.opdef.core.directive;

import dev.opdef.dsl.Written;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * {@code custom<DimensionList>($sizes)}: a {@code List<Long>} that is spelled as a shape, {@code
 * 2x?x4}, or {@code []} if it is empty.
 */
public final class DimensionList {
  private DimensionList() {}

  /** Reads the list. */
  public static void parseDimensionList(Parser parser, Consumer<List<Long>> sizes) {
    List<Long> read = new ArrayList<>();
    if (parser.accept("[")) {
      parser.expect("]");
    } else {
      read.add(size(parser));
      while (isTail(parser.peekKeyword())) {
        parseTail(parser, read);
      }
    }
    sizes.accept(read);
  }

  private static long size(Parser parser) {
    if (parser.accept("?")) {
      return Shape.DYNAMIC;
    }
    if (parser.at("0x")) {
      // Not a hexadecimal number.
      parser.expect("0");
      return 0;
    }
    if (!parser.atInteger() || parser.at("-")) {
      throw parser.error("expected a size or '?'");
    }
    return parser.integer();
  }

  /** What follows a size, such as {@code x3x4} or {@code x3x}, is one keyword to the parser. */
  private static boolean isTail(String keyword) {
    return keyword.startsWith("x")
        && !keyword.contains("xx")
        && keyword.chars().allMatch(c -> c == 'x' || Character.isDigit(c));
  }

  private static void parseTail(Parser parser, List<Long> sizes) {
    int position = parser.position();
    for (String digits : parser.keyword().substring(1).split("x", -1)) {
      try {
        sizes.add(digits.isEmpty() ? size(parser) : Long.parseLong(digits));
      } catch (NumberFormatException e) {
        throw parser.error(position, "invalid dimension");
      }
    }
  }

  /** Writes the list. */
  @Written("(SIZExSIZEx... | [])")
  public static void printDimensionList(Printer printer, List<Long> sizes) {
    StringJoiner text = new StringJoiner("x").setEmptyValue("[]");
    sizes.forEach(size -> text.add(size == Shape.DYNAMIC ? "?" : size.toString()));
    printer.text(text.toString());
  }
}
