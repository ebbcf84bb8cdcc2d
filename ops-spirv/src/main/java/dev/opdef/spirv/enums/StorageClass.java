package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The kind of memory that a pointer leads to. */
@EnumDef(name = "storage_class")
public enum StorageClass implements Enumerant {
  @Case(value = 0, spelling = "UniformConstant")
  UNIFORM_CONSTANT,
  @Case(value = 1, spelling = "Input")
  INPUT,
  @Case(value = 2, spelling = "Uniform")
  UNIFORM,
  @Case(value = 3, spelling = "Output")
  OUTPUT,
  @Case(value = 4, spelling = "Workgroup")
  WORKGROUP,
  @Case(value = 5, spelling = "CrossWorkgroup")
  CROSS_WORKGROUP,
  @Case(value = 6, spelling = "Private")
  PRIVATE,
  @Case(value = 7, spelling = "Function")
  FUNCTION,
  @Case(value = 8, spelling = "Generic")
  GENERIC,
  @Case(value = 9, spelling = "PushConstant")
  PUSH_CONSTANT,
  @Case(value = 10, spelling = "AtomicCounter")
  ATOMIC_COUNTER,
  @Case(value = 11, spelling = "Image")
  IMAGE,
  @Case(value = 12, spelling = "StorageBuffer")
  STORAGE_BUFFER,
  @Case(value = 4172, spelling = "TileImageEXT")
  TILE_IMAGE_EXT,
  @Case(value = 4491, spelling = "TileAttachmentQCOM")
  TILE_ATTACHMENT_QCOM,
  @Case(value = 5068, spelling = "NodePayloadAMDX")
  NODE_PAYLOAD_AMDX,
  @Case(value = 5328, spelling = "CallableDataKHR", formerSpellings = "CallableDataNV")
  CALLABLE_DATA_KHR,
  @Case(
      value = 5329,
      spelling = "IncomingCallableDataKHR",
      formerSpellings = "IncomingCallableDataNV")
  INCOMING_CALLABLE_DATA_KHR,
  @Case(value = 5338, spelling = "RayPayloadKHR", formerSpellings = "RayPayloadNV")
  RAY_PAYLOAD_KHR,
  @Case(value = 5339, spelling = "HitAttributeKHR", formerSpellings = "HitAttributeNV")
  HIT_ATTRIBUTE_KHR,
  @Case(value = 5342, spelling = "IncomingRayPayloadKHR", formerSpellings = "IncomingRayPayloadNV")
  INCOMING_RAY_PAYLOAD_KHR,
  @Case(value = 5343, spelling = "ShaderRecordBufferKHR", formerSpellings = "ShaderRecordBufferNV")
  SHADER_RECORD_BUFFER_KHR,
  @Case(
      value = 5349,
      spelling = "PhysicalStorageBuffer",
      formerSpellings = "PhysicalStorageBufferEXT")
  PHYSICAL_STORAGE_BUFFER,
  @Case(value = 5385, spelling = "HitObjectAttributeNV")
  HIT_OBJECT_ATTRIBUTE_NV,
  @Case(value = 5402, spelling = "TaskPayloadWorkgroupEXT")
  TASK_PAYLOAD_WORKGROUP_EXT,
  @Case(value = 5411, spelling = "HitObjectAttributeEXT")
  HIT_OBJECT_ATTRIBUTE_EXT,
  @Case(value = 5605, spelling = "CodeSectionINTEL")
  CODE_SECTION_INTEL,
  @Case(value = 5936, spelling = "DeviceOnlyINTEL", formerSpellings = "DeviceOnlyALTERA")
  DEVICE_ONLY_ALTERA,
  @Case(value = 5937, spelling = "HostOnlyINTEL", formerSpellings = "HostOnlyALTERA")
  HOST_ONLY_ALTERA;

  @Override
  public Availability availability() {
    return switch (this) {
      case UNIFORM, OUTPUT, PUSH_CONSTANT -> Availability.of(Capability.SHADER);
      case PRIVATE -> Availability.of(Capability.SHADER, Capability.VECTOR_COMPUTE_INTEL);
      case GENERIC -> Availability.of(Capability.GENERIC_POINTER);
      case ATOMIC_COUNTER -> Availability.of(Capability.ATOMIC_STORAGE);
      case STORAGE_BUFFER ->
          Availability.of(Capability.SHADER)
              .since(Version.V1_3)
              .through(
                  Extension.SPV_KHR_STORAGE_BUFFER_STORAGE_CLASS,
                  Extension.SPV_KHR_VARIABLE_POINTERS);
      case TILE_IMAGE_EXT -> Availability.of(Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT);
      case TILE_ATTACHMENT_QCOM -> Availability.of(Capability.TILE_SHADING_QCOM);
      case NODE_PAYLOAD_AMDX -> Availability.of(Capability.SHADER_ENQUEUE_AMDX);
      case CALLABLE_DATA_KHR,
          INCOMING_CALLABLE_DATA_KHR,
          RAY_PAYLOAD_KHR,
          HIT_ATTRIBUTE_KHR,
          INCOMING_RAY_PAYLOAD_KHR,
          SHADER_RECORD_BUFFER_KHR ->
          Availability.of(Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR)
              .through(Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING);
      case PHYSICAL_STORAGE_BUFFER ->
          Availability.of(Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES)
              .since(Version.V1_5)
              .through(
                  Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
                  Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER);
      case HIT_OBJECT_ATTRIBUTE_NV -> Availability.of(Capability.SHADER_INVOCATION_REORDER_NV);
      case TASK_PAYLOAD_WORKGROUP_EXT ->
          Availability.of(Capability.MESH_SHADING_EXT)
              .since(Version.V1_4)
              .through(Extension.SPV_EXT_MESH_SHADER);
      case HIT_OBJECT_ATTRIBUTE_EXT -> Availability.of(Capability.SHADER_INVOCATION_REORDER_EXT);
      case CODE_SECTION_INTEL ->
          Availability.of(Capability.FUNCTION_POINTERS_INTEL)
              .through(Extension.SPV_INTEL_FUNCTION_POINTERS);
      case DEVICE_ONLY_ALTERA, HOST_ONLY_ALTERA ->
          Availability.of(Capability.USM_STORAGE_CLASSES_ALTERA);
      default -> Availability.ALWAYS;
    };
  }
}
