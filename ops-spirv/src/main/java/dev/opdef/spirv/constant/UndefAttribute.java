package dev.opdef.spirv.constant;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.ir.type.Type;

/** A part of a constant that may have any value. */
@AttrDef(name = "undef")
@Example("#spirv.undef<f32>")
public interface UndefAttribute extends ConstantAttribute {
  /** The type of the value. */
  @Override
  @Param
  Type type();
}
