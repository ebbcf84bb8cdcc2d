package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The order that an atomic or a barrier imposes, and the memory that it covers. */
@EnumDef(name = "memory_semantics", bits = true)
public enum MemorySemantics implements Enumerant {
  @Case(value = 0x0, spelling = "None", formerSpellings = "Relaxed")
  RELAXED,
  /** No later access moves before it. */
  @Case(value = 0x2, spelling = "Acquire")
  ACQUIRE,
  /** No earlier access moves after it. */
  @Case(value = 0x4, spelling = "Release")
  RELEASE,
  /** Both of those. */
  @Case(value = 0x8, spelling = "AcquireRelease")
  ACQUIRE_RELEASE,
  /** Both, and all invocations see such ops in one order. */
  @Case(value = 0x10, spelling = "SequentiallyConsistent")
  SEQUENTIALLY_CONSISTENT,
  /** The order covers buffers. */
  @Case(value = 0x40, spelling = "UniformMemory")
  @Requires(capabilities = Capability.SHADER)
  UNIFORM_MEMORY,
  @Case(value = 0x80, spelling = "SubgroupMemory")
  SUBGROUP_MEMORY,
  /** The order covers the storage class {@code Workgroup}. */
  @Case(value = 0x100, spelling = "WorkgroupMemory")
  WORKGROUP_MEMORY,
  /** The order covers the storage class {@code CrossWorkgroup}. */
  @Case(value = 0x200, spelling = "CrossWorkgroupMemory")
  CROSS_WORKGROUP_MEMORY,
  /** Compilers set it in barriers whatever the target, so the writer asks nothing for it. */
  @Case(value = 0x400, spelling = "AtomicCounterMemory")
  @Requires(capabilities = Capability.ATOMIC_STORAGE)
  ATOMIC_COUNTER_MEMORY,
  /** The order covers images. */
  @Case(value = 0x800, spelling = "ImageMemory")
  IMAGE_MEMORY,
  @Case(value = 0x1000, spelling = "OutputMemory", formerSpellings = "OutputMemoryKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  OUTPUT_MEMORY,
  @Case(value = 0x2000, spelling = "MakeAvailable", formerSpellings = "MakeAvailableKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  MAKE_AVAILABLE,
  @Case(value = 0x4000, spelling = "MakeVisible", formerSpellings = "MakeVisibleKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  MAKE_VISIBLE,
  @Case(value = 0x8000, spelling = "Volatile")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  VOLATILE;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.memorySemanticsKind().rules(this, ruleClass);
  }
}
