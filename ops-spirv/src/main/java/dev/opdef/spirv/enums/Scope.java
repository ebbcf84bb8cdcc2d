package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** A set of invocations. */
@EnumDef(name = "scope")
public enum Scope implements Enumerant {
  @Case(value = 0, spelling = "CrossDevice")
  CROSS_DEVICE,
  @Case(value = 1, spelling = "Device")
  DEVICE,
  @Case(value = 2, spelling = "Workgroup")
  WORKGROUP,
  @Case(value = 3, spelling = "Subgroup")
  SUBGROUP,
  @Case(value = 4, spelling = "Invocation")
  INVOCATION,
  @Case(value = 5, spelling = "QueueFamily", formerSpellings = "QueueFamilyKHR")
  QUEUE_FAMILY,
  @Case(value = 6, spelling = "ShaderCallKHR")
  SHADER_CALL_KHR;

  @Override
  public Availability availability() {
    return switch (this) {
      case QUEUE_FAMILY -> Availability.of(Capability.VULKAN_MEMORY_MODEL).since(Version.V1_5);
      case SHADER_CALL_KHR -> Availability.of(Capability.RAY_TRACING_KHR);
      default -> Availability.ALWAYS;
    };
  }
}
