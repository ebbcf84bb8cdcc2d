package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The optional operands of an image instruction. */
@EnumDef(name = "image_operands", bits = true)
public enum ImageOperands implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  /** Takes a float that is added to the implicit level of detail. */
  @Case(value = 0x1, spelling = "Bias")
  @Requires(capabilities = Capability.SHADER)
  BIAS,
  /** Takes the level of detail. */
  @Case(value = 0x2, spelling = "Lod")
  LOD,
  /** Takes the coordinate's derivatives along x and along y. */
  @Case(value = 0x4, spelling = "Grad")
  GRAD,
  /** Takes a constant offset in texels. */
  @Case(value = 0x8, spelling = "ConstOffset")
  CONST_OFFSET,
  /** Takes an offset in texels that need not be constant. */
  @Case(value = 0x10, spelling = "Offset")
  @Requires(capabilities = Capability.IMAGE_GATHER_EXTENDED)
  OFFSET,
  /** Takes a constant array with an offset for each of the four texels of a gather. */
  @Case(value = 0x20, spelling = "ConstOffsets")
  @Requires(capabilities = Capability.IMAGE_GATHER_EXTENDED)
  CONST_OFFSETS,
  /** Takes the number of a sample. */
  @Case(value = 0x40, spelling = "Sample")
  SAMPLE,
  /** Takes the least level of detail to use. */
  @Case(value = 0x80, spelling = "MinLod")
  @Requires(capabilities = Capability.MIN_LOD)
  MIN_LOD,
  /** Takes the scope to which the write is made available. */
  @Case(value = 0x100, spelling = "MakeTexelAvailable", formerSpellings = "MakeTexelAvailableKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  MAKE_TEXEL_AVAILABLE,
  /** Takes the scope whose writes the read sees. */
  @Case(value = 0x200, spelling = "MakeTexelVisible", formerSpellings = "MakeTexelVisibleKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  MAKE_TEXEL_VISIBLE,
  /** Barriers and atomics order the access against those of other invocations. */
  @Case(value = 0x400, spelling = "NonPrivateTexel", formerSpellings = "NonPrivateTexelKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  NON_PRIVATE_TEXEL,
  /** The access is not dropped, repeated or merged with another. */
  @Case(value = 0x800, spelling = "VolatileTexel", formerSpellings = "VolatileTexelKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  VOLATILE_TEXEL,
  /** The texel's integers are signed. */
  @Case(value = 0x1000, spelling = "SignExtend")
  @Requires(since = Version.V1_4)
  SIGN_EXTEND,
  /** The texel's integers are unsigned. */
  @Case(value = 0x2000, spelling = "ZeroExtend")
  @Requires(since = Version.V1_4)
  ZERO_EXTEND,
  /** A hint that the texels will not be needed again soon. */
  @Case(value = 0x4000, spelling = "Nontemporal")
  @Requires(since = Version.V1_6)
  NONTEMPORAL,
  /** As {@code ConstOffsets}, but the array need not be constant. */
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
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.imageOperandsKind().rules(this, ruleClass);
  }
}
