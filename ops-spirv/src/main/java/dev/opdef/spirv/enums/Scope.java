package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** A set of invocations. */
@EnumDef(name = "scope")
public enum Scope implements Enumerant {
  /** All invocations on all devices. */
  @Case(value = 0, spelling = "CrossDevice")
  CROSS_DEVICE,
  /** All invocations on this device. */
  @Case(value = 1, spelling = "Device")
  DEVICE,
  /** The invocations of this workgroup. */
  @Case(value = 2, spelling = "Workgroup")
  WORKGROUP,
  /** The invocations that the device runs together with this one. */
  @Case(value = 3, spelling = "Subgroup")
  SUBGROUP,
  /** This invocation alone. */
  @Case(value = 4, spelling = "Invocation")
  INVOCATION,
  /** All invocations on this family of queues. */
  @Case(value = 5, spelling = "QueueFamily", formerSpellings = "QueueFamilyKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  QUEUE_FAMILY,
  @Case(value = 6, spelling = "ShaderCallKHR")
  @Requires(capabilities = Capability.RAY_TRACING_KHR)
  SHADER_CALL_KHR;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.scopeKind().rules(this, ruleClass);
  }
}
