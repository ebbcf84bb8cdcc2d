package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The order that an atomic or a barrier imposes, and the memory that it covers. */
@EnumDef(name = "memory_semantics", bits = true)
public enum MemorySemantics implements Enumerant {
  @Case(value = 0x0, spelling = "None", formerSpellings = "Relaxed")
  RELAXED,
  @Case(value = 0x2, spelling = "Acquire")
  ACQUIRE,
  @Case(value = 0x4, spelling = "Release")
  RELEASE,
  @Case(value = 0x8, spelling = "AcquireRelease")
  ACQUIRE_RELEASE,
  @Case(value = 0x10, spelling = "SequentiallyConsistent")
  SEQUENTIALLY_CONSISTENT,
  @Case(value = 0x40, spelling = "UniformMemory")
  UNIFORM_MEMORY,
  @Case(value = 0x80, spelling = "SubgroupMemory")
  SUBGROUP_MEMORY,
  @Case(value = 0x100, spelling = "WorkgroupMemory")
  WORKGROUP_MEMORY,
  @Case(value = 0x200, spelling = "CrossWorkgroupMemory")
  CROSS_WORKGROUP_MEMORY,
  @Case(value = 0x400, spelling = "AtomicCounterMemory")
  ATOMIC_COUNTER_MEMORY,
  @Case(value = 0x800, spelling = "ImageMemory")
  IMAGE_MEMORY,
  @Case(value = 0x1000, spelling = "OutputMemory", formerSpellings = "OutputMemoryKHR")
  OUTPUT_MEMORY,
  @Case(value = 0x2000, spelling = "MakeAvailable", formerSpellings = "MakeAvailableKHR")
  MAKE_AVAILABLE,
  @Case(value = 0x4000, spelling = "MakeVisible", formerSpellings = "MakeVisibleKHR")
  MAKE_VISIBLE,
  @Case(value = 0x8000, spelling = "Volatile")
  VOLATILE;

  @Override
  public Availability availability() {
    return switch (this) {
      case UNIFORM_MEMORY -> Availability.of(Capability.SHADER);
      case ATOMIC_COUNTER_MEMORY -> Availability.of(Capability.ATOMIC_STORAGE);
      case OUTPUT_MEMORY, MAKE_AVAILABLE, MAKE_VISIBLE, VOLATILE ->
          Availability.of(Capability.VULKAN_MEMORY_MODEL)
              .since(Version.V1_5)
              .through(Extension.SPV_KHR_VULKAN_MEMORY_MODEL);
      default -> Availability.ALWAYS;
    };
  }
}
