package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The number format of the channels of a kernel's image. */
@EnumDef(name = "image_channel_data_type")
public enum ImageChannelDataType implements Enumerant {
  @Case(value = 0, spelling = "SnormInt8")
  SNORM_INT8,
  @Case(value = 1, spelling = "SnormInt16")
  SNORM_INT16,
  @Case(value = 2, spelling = "UnormInt8")
  UNORM_INT8,
  @Case(value = 3, spelling = "UnormInt16")
  UNORM_INT16,
  @Case(value = 4, spelling = "UnormShort565")
  UNORM_SHORT565,
  @Case(value = 5, spelling = "UnormShort555")
  UNORM_SHORT555,
  @Case(value = 6, spelling = "UnormInt101010")
  UNORM_INT101010,
  @Case(value = 7, spelling = "SignedInt8")
  SIGNED_INT8,
  @Case(value = 8, spelling = "SignedInt16")
  SIGNED_INT16,
  @Case(value = 9, spelling = "SignedInt32")
  SIGNED_INT32,
  @Case(value = 10, spelling = "UnsignedInt8")
  UNSIGNED_INT8,
  @Case(value = 11, spelling = "UnsignedInt16")
  UNSIGNED_INT16,
  @Case(value = 12, spelling = "UnsignedInt32")
  UNSIGNED_INT32,
  @Case(value = 13, spelling = "HalfFloat")
  HALF_FLOAT,
  @Case(value = 14, spelling = "Float")
  FLOAT,
  @Case(value = 15, spelling = "UnormInt24")
  UNORM_INT24,
  @Case(value = 16, spelling = "UnormInt101010_2")
  UNORM_INT101010_2,
  @Case(value = 17, spelling = "UnormInt10X6EXT")
  UNORM_INT10X6_EXT,
  @Case(value = 19, spelling = "UnsignedIntRaw10EXT")
  UNSIGNED_INT_RAW10_EXT,
  @Case(value = 20, spelling = "UnsignedIntRaw12EXT")
  UNSIGNED_INT_RAW12_EXT,
  @Case(value = 21, spelling = "UnormInt2_101010EXT")
  UNORM_INT2_101010_EXT,
  @Case(value = 22, spelling = "UnsignedInt10X6EXT")
  UNSIGNED_INT10X6_EXT,
  @Case(value = 23, spelling = "UnsignedInt12X4EXT")
  UNSIGNED_INT12X4_EXT,
  @Case(value = 24, spelling = "UnsignedInt14X2EXT")
  UNSIGNED_INT14X2_EXT,
  @Case(value = 25, spelling = "UnormInt12X4EXT")
  UNORM_INT12X4_EXT,
  @Case(value = 26, spelling = "UnormInt14X2EXT")
  UNORM_INT14X2_EXT
}
