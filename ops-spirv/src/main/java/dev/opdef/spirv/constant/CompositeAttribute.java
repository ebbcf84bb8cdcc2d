package dev.opdef.spirv.constant;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.type.Type;

/** A list of parts together with its type, for places where nothing else gives the type. */
@AttrDef(name = "composite")
@Example("#spirv.composite<[1 : i32, 2.0 : f32], !spirv.struct<(i32, f32)>>")
@Order("parts")
public interface CompositeAttribute extends ConstantAttribute {
  /** The value of each part. */
  @Param
  ArrayAttribute parts();

  /** The type of the composite. */
  @Override
  @Param
  Type type();
}
