package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.text.Parser;
import java.util.ArrayList;
import java.util.List;

/** Stores a list as an array attribute. As literal words, it takes the rest of an instruction. */
final class ArrayKind<J> implements AttributeKind<List<J>> {
  private final AttributeKind<J> element;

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
}
