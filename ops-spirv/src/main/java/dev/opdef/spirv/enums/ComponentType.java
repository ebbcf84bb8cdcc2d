package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The number format of a cooperative vector or of its matrix. */
@EnumDef(name = "component_type")
public enum ComponentType implements Enumerant {
  @Case(value = 0, spelling = "Float16NV")
  FLOAT16_NV,
  @Case(value = 1, spelling = "Float32NV")
  FLOAT32_NV,
  @Case(value = 2, spelling = "Float64NV")
  FLOAT64_NV,
  @Case(value = 3, spelling = "SignedInt8NV")
  SIGNED_INT8_NV,
  @Case(value = 4, spelling = "SignedInt16NV")
  SIGNED_INT16_NV,
  @Case(value = 5, spelling = "SignedInt32NV")
  SIGNED_INT32_NV,
  @Case(value = 6, spelling = "SignedInt64NV")
  SIGNED_INT64_NV,
  @Case(value = 7, spelling = "UnsignedInt8NV")
  UNSIGNED_INT8_NV,
  @Case(value = 8, spelling = "UnsignedInt16NV")
  UNSIGNED_INT16_NV,
  @Case(value = 9, spelling = "UnsignedInt32NV")
  UNSIGNED_INT32_NV,
  @Case(value = 10, spelling = "UnsignedInt64NV")
  UNSIGNED_INT64_NV,
  @Case(value = 1000491000, spelling = "SignedInt8PackedNV")
  SIGNED_INT8_PACKED_NV,
  @Case(value = 1000491001, spelling = "UnsignedInt8PackedNV")
  UNSIGNED_INT8_PACKED_NV,
  @Case(value = 1000491002, spelling = "FloatE4M3NV")
  FLOAT_E4M3_NV,
  @Case(value = 1000491003, spelling = "FloatE5M2NV")
  FLOAT_E5M2_NV
}
