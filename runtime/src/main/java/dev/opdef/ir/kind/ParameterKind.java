package dev.opdef.ir.kind;

import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;

/**
 * How a parameter of a type or attribute is spelled. Implement it and name it in {@code @Storage}
 * for a way of your own.
 *
 * @param <J> the parameter's Java type, which is immutable and has {@code equals}
 */
public interface ParameterKind<J> {
  /** Returns whether what follows could be such a value. */
  boolean startsAt(Parser parser);

  /** Returns whether the value is a list whose text is its elements alone, and may be empty. */
  default boolean isList() {
    return false;
  }

  /**
   * Returns whether a struct puts square brackets around the value, as by default it does for a
   * list.
   */
  default boolean hasBracketsInStruct() {
    return isList();
  }

  /** Reads the value. */
  J parse(Parser parser);

  /** Writes the value. */
  void print(Printer printer, J value);

  /**
   * Returns the one of several values with the same text that is read from it.
   *
   * @hidden
   */
  default J asReadBack(J value) {
    return value;
  }
}
