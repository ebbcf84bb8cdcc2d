package dev.opdef.spirv.type;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.TypeDef;

/** A type without parameters, whose values only instructions can look into. */
public interface HandleType extends SpirvType {
  /** How an image is filtered and addressed. */
  @TypeDef(name = "sampler")
  @Example("!spirv.sampler")
  interface SamplerType extends HandleType {}

  /** The geometry that rays are traced against. */
  @TypeDef(name = "acceleration_structure")
  @Example("!spirv.acceleration_structure")
  interface AccelerationStructureType extends HandleType {}

  /** The state of a ray that a shader traces step by step. */
  @TypeDef(name = "ray_query")
  @Example("!spirv.ray_query")
  interface RayQueryType extends HandleType {}

  /** What a ray has hit, kept to be shaded later. */
  @TypeDef(name = "hit_object")
  @Example("!spirv.hit_object")
  interface HitObjectType extends HandleType {}

  /** What a ray has hit, in NVIDIA's extension. */
  @TypeDef(name = "nv.hit_object")
  @Example("!spirv.nv.hit_object")
  interface NvHitObjectType extends HandleType {}

  /** An asynchronous copy that a kernel can wait for. */
  @TypeDef(name = "event")
  @Example("!spirv.event")
  interface EventType extends HandleType {}

  /** A command that a kernel has enqueued. */
  @TypeDef(name = "device_event")
  @Example("!spirv.device_event")
  interface DeviceEventType extends HandleType {}

  /** A queue of commands on the device. */
  @TypeDef(name = "queue")
  @Example("!spirv.queue")
  interface QueueType extends HandleType {}

  /** A barrier for some of a workgroup's subgroups. */
  @TypeDef(name = "named_barrier")
  @Example("!spirv.named_barrier")
  interface NamedBarrierType extends HandleType {}
}
