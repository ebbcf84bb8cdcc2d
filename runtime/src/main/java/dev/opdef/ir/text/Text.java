package dev.opdef.ir.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;

/** Turns single types and attributes into MLIR text and back. */
public final class Text {
  private Text() {}

  /** Returns the text of a type, with no aliases. */
  public static String of(Type type) {
    throw new UnsupportedOperationException();
  }

  /** Returns the text of an attribute, with no aliases. */
  public static String of(Attribute attribute) {
    throw new UnsupportedOperationException();
  }

  /** Reads a builtin type. */
  public static Type parseType(String text) {
    throw new UnsupportedOperationException();
  }

  /** Reads a builtin attribute. */
  public static Attribute parseAttribute(String text) {
    throw new UnsupportedOperationException();
  }
}
