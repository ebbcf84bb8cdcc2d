package dev.opdef.spirv.constant;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.ir.type.Type;

/** The value of any type in which every number is zero and every pointer is null. */
@AttrDef(name = "zero")
@Example("#spirv.zero<!spirv.array<4 x f32>>")
public interface NullAttribute extends ConstantAttribute {
  /** The type of the value. */
  @Override
  @Param
  Type type();
}
