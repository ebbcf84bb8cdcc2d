package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The part of {@link Parser} that reads single tokens, and knows nothing of types and attributes.
 */
public abstract class TokenParser implements Parser {
  private final Lexer lexer;
  private final NumberLiteral number;

  TokenParser(Lexer lexer) {
    this.lexer = lexer;
    this.number = new NumberLiteral(lexer);
  }

  /** Returns the cursor, for names of values and blocks, and for looking ahead. */
  public final Lexer lexer() {
    return lexer;
  }

  @Override
  public final boolean at(String token) {
    return lexer.at(token);
  }

  @Override
  public final boolean accept(String token) {
    return lexer.accept(token);
  }

  @Override
  public final void expect(String token) {
    if (!lexer.accept(token)) {
      String message = "expected '" + token + "'";
      throw Names.isKeyword(token) ? error(message) : lexer.wrongToken(message);
    }
  }

  @Override
  public final boolean atKeyword() {
    return lexer.atKeyword();
  }

  @Override
  public final String keyword() {
    return lexer.keyword("expected valid keyword");
  }

  @Override
  public final String peekKeyword() {
    return lexer.peekKeyword();
  }

  @Override
  public final String keywordOrString() {
    return atString() ? lexer.string() : lexer.keyword("expected valid keyword or string");
  }

  @Override
  public final boolean atString() {
    return lexer.at('"');
  }

  @Override
  public final String string() {
    return lexer.string();
  }

  @Override
  public final boolean atInteger() {
    return NumberLiteral.isNext(lexer);
  }

  @Override
  public final long integer() {
    return number.read("expected integer value").toLong("integer value too large");
  }

  /** Reads an integer of any size. */
  public final BigInteger bigInteger() {
    return number.read("expected integer value").toBigInteger();
  }

  @Override
  public final double floating() {
    return number.read("expected floating point literal").toFloat(FloatType.F64).doubleValue();
  }

  @Override
  public final boolean atSymbol() {
    return lexer.at('@');
  }

  @Override
  public final String symbolName() {
    if (!atSymbol()) {
      throw error("expected valid '@'-identifier for symbol name");
    }
    int name = lexer.position() + 1;
    if (lexer.byteAt(name) != '"' && !Names.startsKeyword(lexer.byteAt(name))) {
      throw error(name, "@ identifier expected to start with letter or '_'");
    }
    lexer.advanceTo(name);
    return keywordOrString();
  }

  @Override
  public final <T> List<T> list(String open, String close, Supplier<T> element) {
    if (!open.isEmpty()) {
      expect(open);
    }
    List<T> list = new ArrayList<>();
    if (close.isEmpty() || !at(close)) {
      do {
        list.add(element.get());
      } while (lexer.accept(','));
    }
    if (!close.isEmpty()) {
      expect(close);
    }
    return list;
  }

  @Override
  public final int position() {
    return lexer.position();
  }

  @Override
  public final Location location(int position) {
    return lexer.location(position);
  }

  @Override
  public DiagnosticException error(String message) {
    return error(lexer.position(), message);
  }

  @Override
  public DiagnosticException error(int position, String message) {
    return lexer.error(position, message);
  }
}
