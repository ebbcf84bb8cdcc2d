package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The kind of memory that a pointer leads to. */
@EnumDef(name = "storage_class")
public enum StorageClass implements Enumerant {
  /**
   * Read-only handles that the client binds: images, samplers and tensors. In a kernel, constant
   * memory.
   */
  @Case(value = 0, spelling = "UniformConstant")
  UNIFORM_CONSTANT,
  /** What the stage before, or the device, gives to this invocation. It is read-only. */
  @Case(value = 1, spelling = "Input")
  INPUT,
  /** A read-only buffer that the client binds. */
  @Case(value = 2, spelling = "Uniform")
  @Requires(capabilities = Capability.SHADER)
  UNIFORM,
  /** What this invocation hands to the next stage. */
  @Case(value = 3, spelling = "Output")
  @Requires(capabilities = Capability.SHADER)
  OUTPUT,
  /** Shared by the invocations of one workgroup. */
  @Case(value = 4, spelling = "Workgroup")
  WORKGROUP,
  /** A kernel's global memory. */
  @Case(value = 5, spelling = "CrossWorkgroup")
  CROSS_WORKGROUP,
  /** One invocation's own, and visible in all its functions. */
  @Case(value = 6, spelling = "Private")
  @Requires(capabilities = {Capability.SHADER, Capability.VECTOR_COMPUTE_INTEL})
  PRIVATE,
  /** Local to one call of a function. */
  @Case(value = 7, spelling = "Function")
  FUNCTION,
  /**
   * Any of {@code Function}, {@code Workgroup} and {@code CrossWorkgroup}. No variable is declared
   * in it.
   */
  @Case(value = 8, spelling = "Generic")
  @Requires(capabilities = Capability.GENERIC_POINTER)
  GENERIC,
  /** A small read-only struct that the client sends with a command. */
  @Case(value = 9, spelling = "PushConstant")
  @Requires(capabilities = Capability.SHADER)
  PUSH_CONSTANT,
  /** OpenGL's counters. */
  @Case(value = 10, spelling = "AtomicCounter")
  @Requires(capabilities = Capability.ATOMIC_STORAGE)
  ATOMIC_COUNTER,
  /** The texels of an image, for atomics. */
  @Case(value = 11, spelling = "Image")
  IMAGE,
  /** A buffer that the client binds, which can be read and written. */
  @Case(value = 12, spelling = "StorageBuffer")
  @Requires(
      capabilities = Capability.SHADER,
      extensions = {
        Extension.SPV_KHR_STORAGE_BUFFER_STORAGE_CLASS,
        Extension.SPV_KHR_VARIABLE_POINTERS
      },
      since = Version.V1_3)
  STORAGE_BUFFER,
  @Case(value = 4172, spelling = "TileImageEXT")
  @Requires(capabilities = Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT)
  TILE_IMAGE_EXT,
  @Case(value = 4491, spelling = "TileAttachmentQCOM")
  @Requires(capabilities = Capability.TILE_SHADING_QCOM)
  TILE_ATTACHMENT_QCOM,
  @Case(value = 5068, spelling = "NodePayloadAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  NODE_PAYLOAD_AMDX,
  @Case(value = 5328, spelling = "CallableDataKHR", formerSpellings = "CallableDataNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  CALLABLE_DATA_KHR,
  @Case(
      value = 5329,
      spelling = "IncomingCallableDataKHR",
      formerSpellings = "IncomingCallableDataNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  INCOMING_CALLABLE_DATA_KHR,
  @Case(value = 5338, spelling = "RayPayloadKHR", formerSpellings = "RayPayloadNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  RAY_PAYLOAD_KHR,
  @Case(value = 5339, spelling = "HitAttributeKHR", formerSpellings = "HitAttributeNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  HIT_ATTRIBUTE_KHR,
  @Case(value = 5342, spelling = "IncomingRayPayloadKHR", formerSpellings = "IncomingRayPayloadNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  INCOMING_RAY_PAYLOAD_KHR,
  @Case(value = 5343, spelling = "ShaderRecordBufferKHR", formerSpellings = "ShaderRecordBufferNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  SHADER_RECORD_BUFFER_KHR,
  /** A buffer that is reached by its address. */
  @Case(
      value = 5349,
      spelling = "PhysicalStorageBuffer",
      formerSpellings = "PhysicalStorageBufferEXT")
  @Requires(
      capabilities = Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES,
      extensions = {
        Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
        Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER
      },
      since = Version.V1_5)
  PHYSICAL_STORAGE_BUFFER,
  @Case(value = 5385, spelling = "HitObjectAttributeNV")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  HIT_OBJECT_ATTRIBUTE_NV,
  @Case(value = 5402, spelling = "TaskPayloadWorkgroupEXT")
  @Requires(
      capabilities = Capability.MESH_SHADING_EXT,
      extensions = Extension.SPV_EXT_MESH_SHADER,
      since = Version.V1_4)
  TASK_PAYLOAD_WORKGROUP_EXT,
  @Case(value = 5411, spelling = "HitObjectAttributeEXT")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  HIT_OBJECT_ATTRIBUTE_EXT,
  @Case(value = 5605, spelling = "CodeSectionINTEL")
  @Requires(
      capabilities = Capability.FUNCTION_POINTERS_INTEL,
      extensions = Extension.SPV_INTEL_FUNCTION_POINTERS)
  CODE_SECTION_INTEL,
  @Case(value = 5936, spelling = "DeviceOnlyINTEL", formerSpellings = "DeviceOnlyALTERA")
  @Requires(capabilities = Capability.USM_STORAGE_CLASSES_ALTERA)
  DEVICE_ONLY_ALTERA,
  @Case(value = 5937, spelling = "HostOnlyINTEL", formerSpellings = "HostOnlyALTERA")
  @Requires(capabilities = Capability.USM_STORAGE_CLASSES_ALTERA)
  HOST_ONLY_ALTERA;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.storageClassKind().rules(this, ruleClass);
  }
}
