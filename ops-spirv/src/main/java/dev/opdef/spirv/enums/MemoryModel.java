package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The rules by which invocations see each other's writes. */
@EnumDef(name = "memory_model")
public enum MemoryModel implements Enumerant {
  /** Promises nothing about memory that invocations share. */
  @Case(value = 0, spelling = "Simple")
  @Requires(capabilities = Capability.SHADER)
  SIMPLE,
  /** That of GLSL, and the usual one for shaders. */
  @Case(value = 1, spelling = "GLSL450")
  @Requires(capabilities = Capability.SHADER)
  GLSL450,
  /** That of kernels. */
  @Case(value = 2, spelling = "OpenCL")
  @Requires(capabilities = Capability.KERNEL)
  OPEN_CL,
  /** Vulkan's, in which an access says to whom it is made available or visible. */
  @Case(value = 3, spelling = "Vulkan", formerSpellings = "VulkanKHR")
  @Requires(
      capabilities = Capability.VULKAN_MEMORY_MODEL,
      extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL,
      since = Version.V1_5)
  VULKAN;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.memoryModelKind().rules(this, ruleClass);
  }
}
