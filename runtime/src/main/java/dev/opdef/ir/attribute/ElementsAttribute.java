package dev.opdef.ir.attribute;

import dev.opdef.ir.type.ShapedType;

/** The elements of a constant tensor or vector, however they are stored. */
public interface ElementsAttribute extends TypedAttribute {
  @Override
  ShapedType type();
}
