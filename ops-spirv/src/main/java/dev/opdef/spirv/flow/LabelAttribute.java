package dev.opdef.spirv.flow;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;

/**
 * As an argument of a {@code spirv.ExtInst}, the block that has a {@code spirv.Label} of a name.
 */
@AttrDef(name = "label")
@Example("#spirv.label<\"merge0\">")
public interface LabelAttribute extends Attribute {
  /** The label's name. */
  @Param
  String name();
}
