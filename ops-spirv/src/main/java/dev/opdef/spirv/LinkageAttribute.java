package dev.opdef.spirv;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.spirv.enums.LinkageType;

/** The name under which a function or a variable is imported or exported. */
@AttrDef(name = "linkage_attributes")
@Format("`<` `linkage_name` `=` $linkage_name `,` `linkage_type` `=` ` ` `<` $linkage_type `>` `>`")
@Example("#spirv.linkage_attributes<linkage_name = \"scale\", linkage_type = <Import>>")
public interface LinkageAttribute extends Attribute {
  /** The name that the linker sees. */
  @Param
  String linkageName();

  /** Which side defines it. */
  @Param
  LinkageType linkageType();
}
