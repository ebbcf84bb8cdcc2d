package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a vector is packed into one integer. */
@EnumDef(name = "packed_vector_format")
public enum PackedVectorFormat implements Enumerant {
  @Case(
      value = 0,
      spelling = "PackedVectorFormat4x8Bit",
      formerSpellings = "PackedVectorFormat4x8BitKHR")
  @Requires(extensions = Extension.SPV_KHR_INTEGER_DOT_PRODUCT, since = Version.V1_6)
  PACKED_VECTOR_FORMAT_4X8_BIT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.packedVectorFormatKind().rules(this, ruleClass);
  }
}
