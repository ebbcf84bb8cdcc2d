package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a load, a store or a copy touches memory. */
@EnumDef(name = "memory_access", bits = true)
public enum MemoryAccess implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  /** The access is not dropped, repeated or merged with another. */
  @Case(value = 0x1, spelling = "Volatile")
  VOLATILE,
  /** The address is a multiple of a number of bytes, which follows. */
  @Case(value = 0x2, spelling = "Aligned")
  ALIGNED,
  /** A hint that the address will not be needed again soon. */
  @Case(value = 0x4, spelling = "Nontemporal")
  NONTEMPORAL,
  /** The write is made available to a scope. It needs {@code NonPrivatePointer}. */
  @Case(value = 0x8, spelling = "MakePointerAvailable", formerSpellings = "MakePointerAvailableKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  MAKE_POINTER_AVAILABLE,
  /** The read sees what a scope has made available. It needs {@code NonPrivatePointer}. */
  @Case(value = 0x10, spelling = "MakePointerVisible", formerSpellings = "MakePointerVisibleKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  MAKE_POINTER_VISIBLE,
  /** Barriers and atomics order the access against those of other invocations. */
  @Case(value = 0x20, spelling = "NonPrivatePointer", formerSpellings = "NonPrivatePointerKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  NON_PRIVATE_POINTER,
  @Case(value = 0x10000, spelling = "AliasScopeINTELMask")
  @Requires(
      capabilities = Capability.MEMORY_ACCESS_ALIASING_INTEL,
      extensions = Extension.SPV_INTEL_MEMORY_ACCESS_ALIASING)
  ALIAS_SCOPE_INTEL_MASK,
  @Case(value = 0x20000, spelling = "NoAliasINTELMask")
  @Requires(
      capabilities = Capability.MEMORY_ACCESS_ALIASING_INTEL,
      extensions = Extension.SPV_INTEL_MEMORY_ACCESS_ALIASING)
  NO_ALIAS_INTEL_MASK;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case ALIGNED -> List.of(Parameter.INTEGER);
      case MAKE_POINTER_AVAILABLE, MAKE_POINTER_VISIBLE -> List.of(Parameter.SCOPE_ID);
      case ALIAS_SCOPE_INTEL_MASK, NO_ALIAS_INTEL_MASK -> List.of(Parameter.ID);
      default -> List.of();
    };
  }

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.memoryAccessKind().rules(this, ruleClass);
  }
}
