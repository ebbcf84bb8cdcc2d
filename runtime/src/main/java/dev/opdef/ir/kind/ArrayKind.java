package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import java.util.ArrayList;
import java.util.List;

/** Stores a list as an array attribute. As literal words, it takes the rest of an instruction. */
class ArrayKind<J> implements AttributeKind<List<J>> {
  final AttributeKind<J> element;

  ArrayKind(AttributeKind<J> element) {
    this.element = element;
  }

  @Override
  public Attribute wrap(List<J> values) {
    return ArrayAttribute.of(values.stream().map(element::wrap).toList());
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof ArrayAttribute array
        && array.elements().stream().allMatch(element::holds);
  }

  @Override
  public List<J> unwrap(Attribute attribute) {
    return ((ArrayAttribute) attribute).elements().stream().map(element::unwrap).toList();
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public String propertyForm() {
    return "[" + element.propertyForm() + "]";
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    out.list(((ArrayAttribute) attribute).elements(), each -> element.writeProperty(out, each));
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    return ArrayAttribute.of(in.<Attribute>list(() -> element.readProperty(in)));
  }

  @Override
  public void writeLiteral(InstructionWriter out, Attribute attribute) {
    ((ArrayAttribute) attribute).elements().forEach(each -> element.writeLiteral(out, each));
  }

  @Override
  public Attribute readLiteral(InstructionReader in) {
    List<Attribute> elements = new ArrayList<>();
    while (in.hasMore()) {
      elements.add(element.readLiteral(in));
    }
    return ArrayAttribute.of(elements);
  }

  /** An array whose elements formats spell as their kind does, and so without their types. */
  static final class OfProperties<J> extends ArrayKind<J> {
    OfProperties(AttributeKind<J> element) {
      super(element);
    }

    @Override
    public Attribute parse(Parser parser) {
      return ArrayAttribute.of(parser.list("[", "]", () -> element.parse(parser)));
    }

    @Override
    public void print(Printer printer, Attribute attribute) {
      printer
          .text("[")
          .list(((ArrayAttribute) attribute).elements(), each -> element.print(printer, each))
          .text("]");
    }
  }
}
