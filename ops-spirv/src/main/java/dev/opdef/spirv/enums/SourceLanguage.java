package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The language that a module was compiled from. */
@EnumDef(name = "source_language")
public enum SourceLanguage implements Enumerant {
  @Case(value = 0, spelling = "Unknown")
  UNKNOWN,
  @Case(value = 1, spelling = "ESSL")
  ESSL,
  @Case(value = 2, spelling = "GLSL")
  GLSL,
  @Case(value = 3, spelling = "OpenCL_C")
  OPEN_CL_C,
  @Case(value = 4, spelling = "OpenCL_CPP")
  OPEN_CL_CPP,
  @Case(value = 5, spelling = "HLSL")
  HLSL,
  @Case(value = 6, spelling = "CPP_for_OpenCL")
  CPP_FOR_OPEN_CL,
  @Case(value = 7, spelling = "SYCL")
  SYCL,
  @Case(value = 8, spelling = "HERO_C")
  HERO_C,
  @Case(value = 9, spelling = "NZSL")
  NZSL,
  @Case(value = 10, spelling = "WGSL")
  WGSL,
  @Case(value = 11, spelling = "Slang")
  SLANG,
  @Case(value = 12, spelling = "Zig")
  ZIG,
  @Case(value = 13, spelling = "Rust")
  RUST,
  @Case(value = 14, spelling = "Pred")
  PRED,
  @Case(value = 15, spelling = "ApilaJai")
  APILA_JAI
}
