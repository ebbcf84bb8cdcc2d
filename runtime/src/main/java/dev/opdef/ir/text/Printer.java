package dev.opdef.ir.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes MLIR text, for generated code and for custom directives. It adds no spaces of its own
 * between calls. Every method returns the printer.
 */
public interface Printer {
  /** Prints text as it is. */
  Printer text(String text);

  /** Prints an integer in decimal. */
  Printer integer(long value);

  /** Prints a float as MLIR prints an {@code f64}, so that it reads back the same. */
  Printer floating(double value);

  /** Prints a string in quotes, with escapes. */
  Printer string(String value);

  /** Prints a name bare if it is a keyword, and in quotes otherwise. */
  Printer keywordOrString(String name);

  /** Prints {@code @name}, with quotes if the name needs them. */
  Printer symbolName(String name);

  /** Prints a type. */
  Printer type(Type type);

  /** Prints types with commas between them. */
  Printer types(List<? extends Type> types);

  /** Prints an attribute. */
  Printer attribute(Attribute attribute);

  /** Prints an attribute without its {@code : type}. */
  Printer attributeWithoutType(Attribute attribute);

  /**
   * Prints the body alone of a dialect's type. Any other type, or one with no body, is printed
   * whole.
   */
  Printer strippedType(Type type);

  /**
   * Prints the body alone of a dialect's attribute. Any other, or one with no body, is printed
   * whole.
   */
  Printer strippedAttribute(Attribute attribute);

  /**
   * Prints the sizes of a shaped type through the last {@code x}: {@code 2x?x}, {@code *x} or
   * nothing.
   */
  Printer dimensions(Shape shape);

  /** Prints {@code (inputs) -> results}. */
  Printer functionType(List<? extends Type> inputs, List<? extends Type> results);

  /** Prints elements with commas between them. */
  <T> Printer list(Iterable<T> elements, Consumer<T> element);
}
