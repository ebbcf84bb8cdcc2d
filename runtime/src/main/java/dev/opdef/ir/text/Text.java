package dev.opdef.ir.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.BuiltinOnlySyntax;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.type.Type;

/** Turns single types and attributes into MLIR text and back. */
public final class Text {
  private Text() {}

  /** Returns the text of a type, with no aliases. */
  public static String of(Type type) {
    return new TextPrinter().type(type).toString();
  }

  /** Returns the text of an attribute, with no aliases. */
  public static String of(Attribute attribute) {
    return new TextPrinter().attribute(attribute).toString();
  }

  /**
   * Reads a text that is one builtin type.
   *
   * @throws DiagnosticException if it is anything else
   */
  public static Type parseType(String text) {
    TextParser parser = parser(text);
    Type type = parser.type();
    parser.finish();
    return type;
  }

  /**
   * Reads a text that is one builtin attribute.
   *
   * @throws DiagnosticException if it is anything else
   */
  public static Attribute parseAttribute(String text) {
    TextParser parser = parser(text);
    Attribute attribute = parser.attribute();
    parser.finish();
    return attribute;
  }

  private static TextParser parser(String text) {
    byte[] bytes = Utf8.encode(text);
    return new TextParser(
        new Source("<text>", bytes), 0, bytes.length, BuiltinOnlySyntax.INSTANCE, false);
  }
}
