package dev.opdef.ir.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads MLIR text, for generated code and for custom directives. White space and comments are
 * skipped. A method whose name starts with {@code at} or {@code peek} only looks; one that finds
 * something other than it needs throws a {@link DiagnosticException}.
 */
public interface Parser {
  /** Returns whether a token is next: a punctuation mark, or a whole keyword. */
  boolean at(String token);

  /** Reads a token if it is next, and returns whether it was. */
  boolean accept(String token);

  /** Reads a token that must be next. */
  void expect(String token);

  /** Returns whether a keyword is next. */
  boolean atKeyword();

  /** Reads a keyword: a letter or {@code _}, then letters, digits and any of {@code _$.}. */
  String keyword();

  /** Returns the keyword that is next, or the empty string if there is none. */
  String peekKeyword();

  /** Reads a keyword or a quoted string. */
  String keywordOrString();

  /** Returns whether a quoted string is next. */
  boolean atString();

  /** Reads a quoted string, and returns its text with the escapes undone. */
  String string();

  /** Returns whether a digit or a minus sign is next. */
  boolean atInteger();

  /** Reads a decimal or hexadecimal integer, with an optional minus sign. */
  long integer();

  /** Reads a float as an {@code f64}: with a decimal point, or its bits in hexadecimal. */
  double floating();

  /** Returns whether a symbol's name is next. */
  boolean atSymbol();

  /** Reads {@code @name} or {@code @"name"}, and returns the name alone. */
  String symbolName();

  /** Returns whether what is next starts a type. */
  boolean atType();

  /** Reads a type. */
  Type type();

  /** Reads a type that must be of a kind. */
  <T extends Type> T type(Class<T> kind);

  /** Returns whether what is next starts an attribute. */
  boolean atAttribute();

  /** Reads an attribute. */
  Attribute attribute();

  /** Reads an attribute whose {@code : type} is not written, because it is known. */
  Attribute attribute(Type implied);

  /**
   * Returns the type of the {@code TypedAttribute} whose body is being read: the one after its
   * colon, or the one that its place implies. It does not move on in the body.
   */
  default Optional<Type> selfType() {
    return Optional.empty();
  }

  /** Reads a dictionary in braces. */
  DictionaryAttribute dictionary();

  /** Reads {@code (inputs) -> results}. */
  FunctionType functionType();

  /**
   * Reads the sizes of a shaped type through the last {@code x}: {@code 2x?x}, {@code *x} or
   * nothing.
   */
  Shape dimensions();

  /** Reads one type or more, with commas between them. */
  List<Type> typeList();

  /**
   * Reads elements with commas between them, inside two tokens. There may be no elements, unless
   * both tokens are the empty string, which stands for no brackets.
   */
  <T> List<T> list(String open, String close, Supplier<T> element);

  /** Reads a dialect's type of a kind: its body alone, or its full form. */
  <T extends Type> T strippedType(Class<T> kind);

  /** Reads a dialect's attribute of a kind: its body alone, or its full form. */
  <A extends Attribute> A strippedAttribute(Class<A> kind);

  /** Returns the position of the next token, for {@link #location} and for errors. */
  int position();

  /** Returns the file, line and column of a position. */
  Location location(int position);

  /** Returns an error at the next token, for the caller to throw. */
  DiagnosticException error(String message);

  /** Returns an error at a position, for the caller to throw. */
  DiagnosticException error(int position, String message);
}
