package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.TypeDef;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.ExtensionPages;

/** A type without parameters, whose values only instructions can look into. */
public interface HandleType extends SpirvType {
  /** How an image is filtered and addressed. */
  @TypeDef(name = "sampler", opcode = 26)
  @Example("!spirv.sampler")
  @Anchor("OpTypeSampler")
  interface SamplerType extends HandleType {}

  /** The geometry that rays are traced against. */
  @TypeDef(name = "acceleration_structure", opcode = 5341)
  @Requires(
      capabilities = {
        Capability.RAY_TRACING_KHR,
        Capability.RAY_QUERY_KHR,
        Capability.RAY_TRACING_NV,
        Capability.DISPLACEMENT_MICROMAP_NV
      })
  @Example("!spirv.acceleration_structure")
  @Specification(ExtensionPages.KHR_RAY_TRACING)
  @Anchor(":~:text=OpTypeAccelerationStructureKHR")
  interface AccelerationStructureType extends HandleType {}

  /** The state of a ray that a shader traces step by step. */
  @TypeDef(name = "ray_query", opcode = 4472)
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  @Example("!spirv.ray_query")
  @Specification(ExtensionPages.KHR_RAY_QUERY)
  @Anchor("OpTypeRayQueryKHR")
  interface RayQueryType extends HandleType {}

  /** What a ray has hit, kept to be shaded later. */
  @TypeDef(name = "hit_object", opcode = 5313)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example("!spirv.hit_object")
  @Specification(ExtensionPages.EXT_SHADER_INVOCATION_REORDER)
  @Anchor("OpTypeHitObjectEXT")
  interface HitObjectType extends HandleType {}

  /** What a ray has hit, in NVIDIA's extension. */
  @TypeDef(name = "nv.hit_object", opcode = 5281)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example("!spirv.nv.hit_object")
  @Specification(ExtensionPages.NV_SHADER_INVOCATION_REORDER)
  @Anchor("OpTypeHitObjectNV")
  interface NvHitObjectType extends HandleType {}

  /** An asynchronous copy that a kernel can wait for. */
  @TypeDef(name = "event", opcode = 34)
  @Requires(capabilities = Capability.KERNEL)
  @Example("!spirv.event")
  @Anchor("OpTypeEvent")
  interface EventType extends HandleType {}

  /** A command that a kernel has enqueued. */
  @TypeDef(name = "device_event", opcode = 35)
  @Requires(capabilities = Capability.DEVICE_ENQUEUE)
  @Example("!spirv.device_event")
  @Anchor("OpTypeDeviceEvent")
  interface DeviceEventType extends HandleType {}

  /** A queue of commands on the device. */
  @TypeDef(name = "queue", opcode = 37)
  @Requires(capabilities = Capability.DEVICE_ENQUEUE)
  @Example("!spirv.queue")
  @Anchor("OpTypeQueue")
  interface QueueType extends HandleType {}

  /** A barrier for some of a workgroup's subgroups. */
  @TypeDef(name = "named_barrier", opcode = 327)
  @Requires(capabilities = Capability.NAMED_BARRIER)
  @Example("!spirv.named_barrier")
  @Anchor("OpTypeNamedBarrier")
  interface NamedBarrierType extends HandleType {}

  /** A claim to some packets of a pipe. */
  @TypeDef(name = "reserve_id", opcode = 36, buildable = true)
  @Requires(capabilities = Capability.PIPES)
  @Example("!spirv.reserve_id")
  @Anchor("OpTypeReserveId")
  interface ReserveIdType extends HandleType {}

  /** The memory of a pipe that a module declares itself. */
  @TypeDef(name = "pipe_storage", opcode = 322, buildable = true)
  @Requires(capabilities = Capability.PIPE_STORAGE, since = Version.V1_1)
  @Example("!spirv.pipe_storage")
  @Anchor("OpTypePipeStorage")
  interface PipeStorageType extends HandleType {}
}
