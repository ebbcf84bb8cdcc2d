package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.NoneType;

/** Stores a string, which formats spell in quotes or as a symbol's name. */
final class StringKind implements AttributeKind<String> {
  private final boolean symbolName;

  StringKind(boolean symbolName) {
    this.symbolName = symbolName;
  }

  @Override
  public Attribute wrap(String value) {
    return StringAttribute.of(value);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof StringAttribute;
  }

  @Override
  public String unwrap(Attribute attribute) {
    return ((StringAttribute) attribute).value();
  }

  @Override
  public boolean startsAt(Parser parser) {
    return symbolName ? parser.atSymbol() : parser.atString();
  }

  @Override
  public Attribute parse(Parser parser) {
    return symbolName ? wrap(parser.symbolName()) : parser.attribute(NoneType.NONE);
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    if (symbolName) {
      printer.symbolName(unwrap(attribute));
    } else {
      printer.attributeWithoutType(attribute);
    }
  }

  @Override
  public String propertyForm() {
    return "string";
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    out.string(unwrap(attribute));
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    return wrap(in.string());
  }

  @Override
  public void writeLiteral(InstructionWriter out, Attribute attribute) {
    out.string(unwrap(attribute));
  }

  @Override
  public Attribute readLiteral(InstructionReader in) {
    return wrap(in.string());
  }
}
