package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;

/**
 * Stores an attribute as itself.
 *
 * @param <A> an attribute. With that bound each read would cast to two interfaces in turn, and the
 *     JVM remembers only one for each class.
 */
final class PlainKind<A> implements AttributeKind<A> {
  private final Class<A> attributeClass;
  private final boolean stripped;

  PlainKind(Class<A> attributeClass, boolean stripped) {
    this.attributeClass = attributeClass;
    this.stripped = stripped;
  }

  boolean isStripped() {
    return stripped;
  }

  @Override
  public Attribute wrap(A value) {
    return (Attribute) value;
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attributeClass.isInstance(attribute);
  }

  @Override
  public A unwrap(Attribute attribute) {
    return attributeClass.cast(attribute);
  }

  @Override
  public boolean startsAt(Parser parser) {
    if (attributeClass == SymbolRefAttribute.class) {
      return parser.atSymbol();
    }
    if (attributeClass == ArrayAttribute.class) {
      return parser.at("[");
    }
    if (attributeClass == StringAttribute.class) {
      return parser.atString();
    }
    return stripped ? parser.at("<") || parser.at("#") : parser.atAttribute();
  }

  @Override
  public Attribute parse(Parser parser) {
    return stripped
        ? parser.strippedAttribute(attributeClass.asSubclass(Attribute.class))
        : parser.attribute();
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    if (stripped) {
      printer.strippedAttribute(attribute);
    } else {
      printer.attribute(attribute);
    }
  }
}
