package dev.opdef.spirv.constant;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;

/** A part of a constant whose own parts all have one value. */
@AttrDef(name = "replicated")
@Example("#spirv.replicated<1.0 : f32, !spirv.array<256 x f32>>")
@Order("part")
public interface ReplicatedAttribute extends ConstantAttribute {
  /** The value of each part. */
  @Param
  Attribute part();

  /** The type of the composite. */
  @Override
  @Param
  Type type();
}
