package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The rules by which invocations see each other's writes. */
@EnumDef(name = "memory_model")
public enum MemoryModel implements Enumerant {
  @Case(value = 0, spelling = "Simple")
  SIMPLE,
  @Case(value = 1, spelling = "GLSL450")
  GLSL450,
  @Case(value = 2, spelling = "OpenCL")
  OPEN_CL,
  @Case(value = 3, spelling = "Vulkan", formerSpellings = "VulkanKHR")
  VULKAN;

  @Override
  public Availability availability() {
    return switch (this) {
      case SIMPLE, GLSL450 -> Availability.of(Capability.SHADER);
      case OPEN_CL -> Availability.of(Capability.KERNEL);
      case VULKAN ->
          Availability.of(Capability.VULKAN_MEMORY_MODEL)
              .since(Version.V1_5)
              .through(Extension.SPV_KHR_VULKAN_MEMORY_MODEL);
    };
  }
}
