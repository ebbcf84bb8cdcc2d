package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The channels and widths of a storage image's texels. */
@EnumDef(name = "image_format")
public enum ImageFormat implements Enumerant {
  @Case(value = 0, spelling = "Unknown")
  UNKNOWN,
  @Case(value = 1, spelling = "Rgba32f")
  @Requires(capabilities = Capability.SHADER)
  RGBA32F,
  @Case(value = 2, spelling = "Rgba16f")
  @Requires(capabilities = Capability.SHADER)
  RGBA16F,
  @Case(value = 3, spelling = "R32f")
  @Requires(capabilities = Capability.SHADER)
  R32F,
  @Case(value = 4, spelling = "Rgba8")
  @Requires(capabilities = Capability.SHADER)
  RGBA8,
  @Case(value = 5, spelling = "Rgba8Snorm")
  @Requires(capabilities = Capability.SHADER)
  RGBA8_SNORM,
  @Case(value = 6, spelling = "Rg32f")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG32F,
  @Case(value = 7, spelling = "Rg16f")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG16F,
  @Case(value = 8, spelling = "R11fG11fB10f")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R11F_G11F_B10F,
  @Case(value = 9, spelling = "R16f")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R16F,
  @Case(value = 10, spelling = "Rgba16")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RGBA16,
  @Case(value = 11, spelling = "Rgb10A2")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RGB10A2,
  @Case(value = 12, spelling = "Rg16")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG16,
  @Case(value = 13, spelling = "Rg8")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG8,
  @Case(value = 14, spelling = "R16")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R16,
  @Case(value = 15, spelling = "R8")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R8,
  @Case(value = 16, spelling = "Rgba16Snorm")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RGBA16_SNORM,
  @Case(value = 17, spelling = "Rg16Snorm")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG16_SNORM,
  @Case(value = 18, spelling = "Rg8Snorm")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG8_SNORM,
  @Case(value = 19, spelling = "R16Snorm")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R16_SNORM,
  @Case(value = 20, spelling = "R8Snorm")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R8_SNORM,
  @Case(value = 21, spelling = "Rgba32i")
  @Requires(capabilities = Capability.SHADER)
  RGBA32I,
  @Case(value = 22, spelling = "Rgba16i")
  @Requires(capabilities = Capability.SHADER)
  RGBA16I,
  @Case(value = 23, spelling = "Rgba8i")
  @Requires(capabilities = Capability.SHADER)
  RGBA8I,
  @Case(value = 24, spelling = "R32i")
  @Requires(capabilities = Capability.SHADER)
  R32I,
  @Case(value = 25, spelling = "Rg32i")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG32I,
  @Case(value = 26, spelling = "Rg16i")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG16I,
  @Case(value = 27, spelling = "Rg8i")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG8I,
  @Case(value = 28, spelling = "R16i")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R16I,
  @Case(value = 29, spelling = "R8i")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R8I,
  @Case(value = 30, spelling = "Rgba32ui")
  @Requires(capabilities = Capability.SHADER)
  RGBA32UI,
  @Case(value = 31, spelling = "Rgba16ui")
  @Requires(capabilities = Capability.SHADER)
  RGBA16UI,
  @Case(value = 32, spelling = "Rgba8ui")
  @Requires(capabilities = Capability.SHADER)
  RGBA8UI,
  @Case(value = 33, spelling = "R32ui")
  @Requires(capabilities = Capability.SHADER)
  R32UI,
  @Case(value = 34, spelling = "Rgb10a2ui")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RGB10A2UI,
  @Case(value = 35, spelling = "Rg32ui")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG32UI,
  @Case(value = 36, spelling = "Rg16ui")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG16UI,
  @Case(value = 37, spelling = "Rg8ui")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  RG8UI,
  @Case(value = 38, spelling = "R16ui")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R16UI,
  @Case(value = 39, spelling = "R8ui")
  @Requires(capabilities = Capability.STORAGE_IMAGE_EXTENDED_FORMATS)
  R8UI,
  @Case(value = 40, spelling = "R64ui")
  @Requires(capabilities = Capability.INT64_IMAGE_EXT)
  R64UI,
  @Case(value = 41, spelling = "R64i")
  @Requires(capabilities = Capability.INT64_IMAGE_EXT)
  R64I;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.imageFormatKind().rules(this, ruleClass);
  }
}
