package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.FloatType;

/** Stores a Java float or double as a float attribute, whose type formats leave out. */
abstract class FloatKind<N extends Number> implements AttributeKind<N> {
  private final FloatType type;

  FloatKind(FloatType type) {
    this.type = type;
  }

  @Override
  public Attribute wrap(N value) {
    return FloatAttribute.of(type, value.doubleValue());
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof FloatAttribute number && number.type() == type;
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.atInteger();
  }

  @Override
  public Attribute parse(Parser parser) {
    return parser.attribute(type);
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    printer.attributeWithoutType(attribute);
  }

  static final class OfFloat extends FloatKind<Float> {
    OfFloat() {
      super(FloatType.F32);
    }

    @Override
    public Float unwrap(Attribute attribute) {
      return (float) ((FloatAttribute) attribute).doubleValue();
    }
  }

  static final class OfDouble extends FloatKind<Double> {
    OfDouble() {
      super(FloatType.F64);
    }

    @Override
    public Double unwrap(Attribute attribute) {
      return ((FloatAttribute) attribute).doubleValue();
    }
  }
}
