package dev.opdef.spirv.constant;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;

/** The value of a constant that no builtin attribute can hold. Its text includes its type. */
public interface ConstantAttribute extends Attribute {
  /** Returns the type of the value. */
  Type type();
}
