package dev.opdef.ir.attribute;

import dev.opdef.ir.type.Type;

/** An attribute that is a value of some type, such as {@code 1 : i8}. */
public interface TypedAttribute extends Attribute {
  /** Returns the type of the value. */
  Type type();
}
