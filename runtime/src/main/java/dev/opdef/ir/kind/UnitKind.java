package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.text.Parser;
import org.jspecify.annotations.Nullable;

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

  @Override
  public @Nullable Attribute fromProperty(Attribute given) {
    if (given.equals(IntegerAttribute.of(false))) {
      return null;
    }
    return given.equals(IntegerAttribute.of(true)) ? UnitAttribute.UNIT : given;
  }
}
