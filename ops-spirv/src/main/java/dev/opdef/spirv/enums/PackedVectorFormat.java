package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How a vector is packed into one integer. */
@EnumDef(name = "packed_vector_format")
public enum PackedVectorFormat implements Enumerant {
  @Case(
      value = 0,
      spelling = "PackedVectorFormat4x8Bit",
      formerSpellings = "PackedVectorFormat4x8BitKHR")
  PACKED_VECTOR_FORMAT_4X8_BIT;

  @Override
  public Availability availability() {
    return Availability.ALWAYS.since(Version.V1_6).through(Extension.SPV_KHR_INTEGER_DOT_PRODUCT);
  }
}
