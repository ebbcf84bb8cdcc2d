package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.text.Parser;

/** Stores {@code true} as the unit attribute; {@code false} is its absence. */
final class UnitKind implements AttributeKind<Boolean> {
  @Override
  public Attribute wrap(Boolean value) {
    return UnitAttribute.UNIT;
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof UnitAttribute;
  }

  @Override
  public Boolean unwrap(Attribute attribute) {
    return true;
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("unit");
  }
}
