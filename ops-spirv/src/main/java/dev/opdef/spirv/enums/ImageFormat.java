package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The channels and widths of a storage image's texels. */
@EnumDef(name = "image_format")
public enum ImageFormat implements Enumerant {
  @Case(value = 0, spelling = "Unknown")
  UNKNOWN,
  @Case(value = 1, spelling = "Rgba32f")
  RGBA32F,
  @Case(value = 2, spelling = "Rgba16f")
  RGBA16F,
  @Case(value = 3, spelling = "R32f")
  R32F,
  @Case(value = 4, spelling = "Rgba8")
  RGBA8,
  @Case(value = 5, spelling = "Rgba8Snorm")
  RGBA8_SNORM,
  @Case(value = 6, spelling = "Rg32f")
  RG32F,
  @Case(value = 7, spelling = "Rg16f")
  RG16F,
  @Case(value = 8, spelling = "R11fG11fB10f")
  R11F_G11F_B10F,
  @Case(value = 9, spelling = "R16f")
  R16F,
  @Case(value = 10, spelling = "Rgba16")
  RGBA16,
  @Case(value = 11, spelling = "Rgb10A2")
  RGB10A2,
  @Case(value = 12, spelling = "Rg16")
  RG16,
  @Case(value = 13, spelling = "Rg8")
  RG8,
  @Case(value = 14, spelling = "R16")
  R16,
  @Case(value = 15, spelling = "R8")
  R8,
  @Case(value = 16, spelling = "Rgba16Snorm")
  RGBA16_SNORM,
  @Case(value = 17, spelling = "Rg16Snorm")
  RG16_SNORM,
  @Case(value = 18, spelling = "Rg8Snorm")
  RG8_SNORM,
  @Case(value = 19, spelling = "R16Snorm")
  R16_SNORM,
  @Case(value = 20, spelling = "R8Snorm")
  R8_SNORM,
  @Case(value = 21, spelling = "Rgba32i")
  RGBA32I,
  @Case(value = 22, spelling = "Rgba16i")
  RGBA16I,
  @Case(value = 23, spelling = "Rgba8i")
  RGBA8I,
  @Case(value = 24, spelling = "R32i")
  R32I,
  @Case(value = 25, spelling = "Rg32i")
  RG32I,
  @Case(value = 26, spelling = "Rg16i")
  RG16I,
  @Case(value = 27, spelling = "Rg8i")
  RG8I,
  @Case(value = 28, spelling = "R16i")
  R16I,
  @Case(value = 29, spelling = "R8i")
  R8I,
  @Case(value = 30, spelling = "Rgba32ui")
  RGBA32UI,
  @Case(value = 31, spelling = "Rgba16ui")
  RGBA16UI,
  @Case(value = 32, spelling = "Rgba8ui")
  RGBA8UI,
  @Case(value = 33, spelling = "R32ui")
  R32UI,
  @Case(value = 34, spelling = "Rgb10a2ui")
  RGB10A2UI,
  @Case(value = 35, spelling = "Rg32ui")
  RG32UI,
  @Case(value = 36, spelling = "Rg16ui")
  RG16UI,
  @Case(value = 37, spelling = "Rg8ui")
  RG8UI,
  @Case(value = 38, spelling = "R16ui")
  R16UI,
  @Case(value = 39, spelling = "R8ui")
  R8UI,
  @Case(value = 40, spelling = "R64ui")
  R64UI,
  @Case(value = 41, spelling = "R64i")
  R64I;

  @Override
  public Availability availability() {
    return switch (this) {
      case RGBA32F,
          RGBA16F,
          R32F,
          RGBA8,
          RGBA8_SNORM,
          RGBA32I,
          RGBA16I,
          RGBA8I,
          R32I,
          RGBA32UI,
          RGBA16UI,
          RGBA8UI,
          R32UI ->
          Availability.of(Capability.SHADER);
      case RG32F,
          RG16F,
          R11F_G11F_B10F,
          R16F,
          RGBA16,
          RGB10A2,
          RG16,
          RG8,
          R16,
          R8,
          RGBA16_SNORM,
          RG16_SNORM,
          RG8_SNORM,
          R16_SNORM,
          R8_SNORM,
          RG32I,
          RG16I,
          RG8I,
          R16I,
          R8I,
          RGB10A2UI,
          RG32UI,
          RG16UI,
          RG8UI,
          R16UI,
          R8UI ->
          Availability.of(Capability.STORAGE_IMAGE_EXTENDED_FORMATS);
      case R64UI, R64I -> Availability.of(Capability.INT64_IMAGE_EXT);
      default -> Availability.ALWAYS;
    };
  }
}
