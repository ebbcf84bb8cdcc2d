package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.location.Location;
import java.util.ArrayList;
import java.util.List;

/** Reads locations. */
final class LocationParser {
  private static final long MAX_LINE = 0xFFFFFFFFL;

  private final TextParser parser;
  private final Lexer lexer;

  LocationParser(TextParser parser, Lexer lexer) {
    this.parser = parser;
    this.lexer = lexer;
  }

  /** Reads what follows the keyword {@code loc} in an attribute. */
  Location inline() {
    lexer.expect('(', "expected '(' in inline location");
    Location location = location();
    lexer.expect(')', "expected ')' in inline location");
    return location;
  }

  Location location() {
    if (lexer.at('#')) {
      int start = lexer.position();
      Attribute attribute = parser.attribute();
      if (!(attribute instanceof Location location)) {
        throw lexer.error(start, "expected location attribute, but got " + attribute);
      }
      return location;
    }
    if (lexer.at('"')) {
      String text = lexer.string();
      return lexer.accept(':') ? file(text) : name(text);
    }
    if (lexer.accept("callsite")) {
      return callSite();
    }
    if (lexer.accept("fused")) {
      return fused();
    }
    lexer.expect("unknown", "expected location instance");
    return Location.UNKNOWN;
  }

  private Location nested() {
    if (lexer.at('#')) {
      return location();
    }
    parser.nesting().enter();
    Location location = location();
    parser.nesting().leave();
    return location;
  }

  private Location file(String name) {
    int line = number("expected integer line number in FileLineColRange");
    if (!lexer.accept(':')) {
      return Location.file(name, line, 0);
    }
    String expectedColumn = "expected integer column number in FileLineColRange";
    int column = number(expectedColumn);
    if (!lexer.accept("to")) {
      return Location.file(name, line, column);
    }
    int endLine =
        Names.isDigit(lexer.peek())
            ? number("expected integer line number in FileLineColRange")
            : line;
    lexer.expect(':', "expected either integer or `:` post `to` in FileLineColRange");
    return Location.range(name, line, column, endLine, number(expectedColumn));
  }

  private int number(String message) {
    NumberLiteral literal = new NumberLiteral(lexer).read(message);
    long value = literal.isFractional() ? -1 : literal.toLong(message);
    if (value < 0 || value > MAX_LINE) {
      throw literal.error(message);
    }
    return (int) value;
  }

  private Location name(String name) {
    if (!lexer.accept('(')) {
      return Location.name(name);
    }
    Location child = nested();
    lexer.expect(')', "expected ')' after child location of NameLoc");
    return Location.name(name, child);
  }

  private Location callSite() {
    lexer.expect('(', "expected '(' in callsite location");
    Location callee = nested();
    lexer.expect("at", "expected 'at' in callsite location");
    Location caller = nested();
    lexer.expect(')', "expected ')' in callsite location");
    return Location.callSite(callee, caller);
  }

  private Location fused() {
    Attribute metadata = null;
    if (lexer.accept('<')) {
      metadata = parser.enclosedAttribute();
      lexer.expect('>', "expected '>' after fused location metadata");
    }
    lexer.expect('[', "expected '[' in fused location");
    List<Location> parts = new ArrayList<>();
    if (!lexer.at(']')) {
      do {
        parts.add(nested());
      } while (lexer.accept(','));
    }
    lexer.expect(']', "expected ']' in fused location");
    return metadata == null ? Location.fused(parts) : Location.fused(parts, metadata);
  }
}
