package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The channels of a kernel's image. */
@EnumDef(name = "image_channel_order")
public enum ImageChannelOrder implements Enumerant {
  @Case(value = 0, spelling = "R")
  R,
  @Case(value = 1, spelling = "A")
  A,
  @Case(value = 2, spelling = "RG")
  RG,
  @Case(value = 3, spelling = "RA")
  RA,
  @Case(value = 4, spelling = "RGB")
  RGB,
  @Case(value = 5, spelling = "RGBA")
  RGBA,
  @Case(value = 6, spelling = "BGRA")
  BGRA,
  @Case(value = 7, spelling = "ARGB")
  ARGB,
  @Case(value = 8, spelling = "Intensity")
  INTENSITY,
  @Case(value = 9, spelling = "Luminance")
  LUMINANCE,
  @Case(value = 10, spelling = "Rx")
  RX,
  @Case(value = 11, spelling = "RGx")
  R_GX,
  @Case(value = 12, spelling = "RGBx")
  RG_BX,
  @Case(value = 13, spelling = "Depth")
  DEPTH,
  @Case(value = 14, spelling = "DepthStencil")
  DEPTH_STENCIL,
  @Case(value = 15, spelling = "sRGB")
  S_RGB,
  @Case(value = 16, spelling = "sRGBx")
  S_RG_BX,
  @Case(value = 17, spelling = "sRGBA")
  S_RGBA,
  @Case(value = 18, spelling = "sBGRA")
  S_BGRA,
  @Case(value = 19, spelling = "ABGR")
  ABGR
}
