package dev.opdef.spirv;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.syntax.ModuleText;
import java.util.List;

/** The version, the capabilities and the extensions that a module asks of a device. */
@AttrDef(name = "vce")
@Format(
    value =
        "`<` $version `,` custom<Capabilities>($capabilities) `,` custom<Extensions>($extensions) `>`",
    custom = ModuleText.class)
@Example("#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>")
public interface VceAttribute extends Attribute {
  /** The version of SPIR-V. */
  @Param
  Version version();

  /** The capabilities; those that they imply need not be listed. */
  @Param
  List<Capability> capabilities();

  /** The names of the extensions, which need not be known ones. */
  @Param
  List<String> extensions();
}
