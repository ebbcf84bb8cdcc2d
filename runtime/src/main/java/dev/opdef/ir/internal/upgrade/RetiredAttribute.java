package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.text.Text;
import java.util.HashMap;
import java.util.Map;

/** An attribute that its dialect no longer has, from when it is read until a form takes it. */
public record RetiredAttribute(String dialect, String mnemonic, DictionaryAttribute fields)
    implements DialectAttribute {
  /** Reads {@code <name = value, ...>}. */
  public static RetiredAttribute parse(String dialect, String mnemonic, Parser parser) {
    Map<String, Attribute> fields = new HashMap<>();
    parser.list("<", ">", () -> parseField(parser, fields));
    return new RetiredAttribute(dialect, mnemonic, DictionaryAttribute.of(fields));
  }

  private static String parseField(Parser parser, Map<String, Attribute> fields) {
    int position = parser.position();
    String name = parser.keyword();
    parser.expect("=");
    if (fields.put(name, parser.attribute()) != null) {
      throw parser.error(position, "'" + name + "' is given twice");
    }
    return name;
  }

  /** Returns the name as it is written: {@code #toy.range}. */
  public String name() {
    return "#" + dialect + "." + mnemonic;
  }

  @Override
  public void printBody(Printer printer) {
    printer.text("<");
    printer.list(
        fields.asMap().entrySet(),
        field -> printer.text(field.getKey()).text(" = ").attribute(field.getValue()));
    printer.text(">");
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
