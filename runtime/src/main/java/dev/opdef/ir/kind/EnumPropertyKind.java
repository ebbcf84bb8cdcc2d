package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import java.util.Optional;

/**
 * Spells an enum's value as a native property does, with its flags bare.
 *
 * @param numbered whether it is stored as its number, even if the enum has a name
 */
record EnumPropertyKind<J>(EnumKind<J> cases, String keyword, boolean numbered)
    implements AttributeKind<J> {
  private IntegerType type() {
    return IntegerType.signless(cases.form().width());
  }

  @Override
  public Attribute wrap(J value) {
    return numbered ? IntegerAttribute.ofBits(type(), cases.numberOf(value)) : cases.wrap(value);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return valueOf(attribute).isPresent();
  }

  @Override
  public J unwrap(Attribute attribute) {
    return valueOf(attribute).orElseThrow();
  }

  private Optional<J> valueOf(Attribute attribute) {
    if (!numbered) {
      return Optional.of(attribute).filter(cases::holds).map(cases::unwrap);
    }
    return attribute instanceof IntegerAttribute number && number.type().equals(type())
        ? cases.ofBits(number.longValue(), type().width())
        : Optional.empty();
  }

  /** MLIR also takes the enum's own attribute, and a number of any width. */
  @Override
  public Attribute fromProperty(Attribute given) {
    Attribute own = cases.fromConstant(given);
    return cases.holds(own) ? wrap(cases.unwrap(own)) : given;
  }

  @Override
  public boolean startsAt(Parser parser) {
    return keyword.isEmpty() ? cases.atValue(parser) : parser.at(keyword);
  }

  @Override
  public Attribute parse(Parser parser) {
    if (keyword.isEmpty()) {
      return wrap(cases.parseFlags(parser));
    }
    parser.expect(keyword);
    return wrap(cases.parseInBrackets(parser));
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    J value = unwrap(attribute);
    if (!keyword.isEmpty()) {
      cases.printInBrackets(printer.text(keyword).text("<"), value);
      printer.text(">");
    } else {
      cases.printFlags(printer, value);
    }
  }

  @Override
  public String propertyForm() {
    return "number";
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    int unused = Long.SIZE - type().width();
    out.unsigned(cases.numberOf(unwrap(attribute)) << unused >>> unused);
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    long number = in.unsigned();
    int width = type().width();
    Optional<J> value =
        width < Long.SIZE && number >>> width != 0 ? Optional.empty() : cases.ofBits(number, width);
    return wrap(
        value.orElseThrow(
            () -> in.error("unknown " + cases.javaType().getSimpleName() + " " + number)));
  }

  @Override
  public void writeLiteral(InstructionWriter out, Attribute attribute) {
    cases.writeLiteral(out, cases.wrap(unwrap(attribute)));
  }

  @Override
  public Attribute readLiteral(InstructionReader in) {
    return fromProperty(cases.readLiteral(in));
  }
}
