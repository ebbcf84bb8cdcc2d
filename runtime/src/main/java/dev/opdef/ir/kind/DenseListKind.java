package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/** Stores a list as a dense array, each element of which is what another kind stores. */
final class DenseListKind<J> implements AttributeKind<List<J>> {
  private final Type elementType;
  private final AttributeKind<J> element;

  DenseListKind(Type elementType, AttributeKind<J> element) {
    this.elementType = elementType;
    this.element = element;
  }

  @Override
  public Attribute wrap(List<J> values) {
    return DenseArrayAttribute.of(elementType, values.stream().map(element::wrap).toList());
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof DenseArrayAttribute array
        && array.elementType().equals(elementType);
  }

  @Override
  public List<J> unwrap(Attribute attribute) {
    return elementsOf(attribute).stream().map(element::unwrap).toList();
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public Attribute parse(Parser parser) {
    return DenseArrayAttribute.of(elementType, parser.list("[", "]", () -> parseElement(parser)));
  }

  private Attribute parseElement(Parser parser) {
    int position = parser.position();
    Attribute value = element.parse(parser);
    if (!element.holds(value)) {
      throw parser.error(position, "expected an element of type '" + elementType + "'");
    }
    return value;
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    printer.text("[").list(elementsOf(attribute), each -> element.print(printer, each)).text("]");
  }

  @Override
  public String propertyForm() {
    return "[" + element.propertyForm() + "]";
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    out.list(elementsOf(attribute), each -> element.writeProperty(out, each));
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    return DenseArrayAttribute.of(elementType, in.<Attribute>list(() -> element.readProperty(in)));
  }

  private static List<Attribute> elementsOf(Attribute attribute) {
    DenseArrayAttribute array = (DenseArrayAttribute) attribute;
    return IntStream.range(0, array.size()).<Attribute>mapToObj(array::elementAt).toList();
  }
}
