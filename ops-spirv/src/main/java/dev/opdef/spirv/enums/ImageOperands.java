package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;
import java.util.List;

/** The optional operands of an image instruction. */
@EnumDef(name = "image_operands", bits = true)
public enum ImageOperands implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "Bias")
  BIAS,
  @Case(value = 0x2, spelling = "Lod")
  LOD,
  @Case(value = 0x4, spelling = "Grad")
  GRAD,
  @Case(value = 0x8, spelling = "ConstOffset")
  CONST_OFFSET,
  @Case(value = 0x10, spelling = "Offset")
  OFFSET,
  @Case(value = 0x20, spelling = "ConstOffsets")
  CONST_OFFSETS,
  @Case(value = 0x40, spelling = "Sample")
  SAMPLE,
  @Case(value = 0x80, spelling = "MinLod")
  MIN_LOD,
  @Case(value = 0x100, spelling = "MakeTexelAvailable", formerSpellings = "MakeTexelAvailableKHR")
  MAKE_TEXEL_AVAILABLE,
  @Case(value = 0x200, spelling = "MakeTexelVisible", formerSpellings = "MakeTexelVisibleKHR")
  MAKE_TEXEL_VISIBLE,
  @Case(value = 0x400, spelling = "NonPrivateTexel", formerSpellings = "NonPrivateTexelKHR")
  NON_PRIVATE_TEXEL,
  @Case(value = 0x800, spelling = "VolatileTexel", formerSpellings = "VolatileTexelKHR")
  VOLATILE_TEXEL,
  @Case(value = 0x1000, spelling = "SignExtend")
  SIGN_EXTEND,
  @Case(value = 0x2000, spelling = "ZeroExtend")
  ZERO_EXTEND,
  @Case(value = 0x4000, spelling = "Nontemporal")
  NONTEMPORAL,
  @Case(value = 0x10000, spelling = "Offsets")
  OFFSETS;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case BIAS, LOD, CONST_OFFSET, OFFSET, CONST_OFFSETS, SAMPLE, MIN_LOD, OFFSETS ->
          List.of(Parameter.ID);
      case GRAD -> List.of(Parameter.ID, Parameter.ID);
      case MAKE_TEXEL_AVAILABLE, MAKE_TEXEL_VISIBLE -> List.of(Parameter.SCOPE_ID);
      default -> List.of();
    };
  }

  @Override
  public Availability availability() {
    return switch (this) {
      case BIAS -> Availability.of(Capability.SHADER);
      case OFFSET, CONST_OFFSETS -> Availability.of(Capability.IMAGE_GATHER_EXTENDED);
      case MIN_LOD -> Availability.of(Capability.MIN_LOD);
      case MAKE_TEXEL_AVAILABLE, MAKE_TEXEL_VISIBLE, NON_PRIVATE_TEXEL, VOLATILE_TEXEL ->
          Availability.of(Capability.VULKAN_MEMORY_MODEL)
              .since(Version.V1_5)
              .through(Extension.SPV_KHR_VULKAN_MEMORY_MODEL);
      case SIGN_EXTEND, ZERO_EXTEND -> Availability.ALWAYS.since(Version.V1_4);
      case NONTEMPORAL -> Availability.ALWAYS.since(Version.V1_6);
      default -> Availability.ALWAYS;
    };
  }
}
