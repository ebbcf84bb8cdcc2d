package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.type.HandleType;
import java.util.List;

/**
 * How a binary declares a type that has no parameters.
 *
 * @param type the type
 * @param opcode its declaration
 * @param capabilities those of which it needs one
 */
public record HandleEncoding(Type type, CoreOpcode opcode, List<Capability> capabilities) {
  /** All such types. */
  public static final List<HandleEncoding> ALL =
      List.of(
          of(SpirvTypes.sampler(), CoreOpcode.TYPE_SAMPLER),
          of(
              SpirvTypes.accelerationStructure(),
              CoreOpcode.TYPE_ACCELERATION_STRUCTURE_KHR,
              Capability.RAY_TRACING_KHR,
              Capability.RAY_QUERY_KHR,
              Capability.RAY_TRACING_NV,
              Capability.DISPLACEMENT_MICROMAP_NV),
          of(SpirvTypes.rayQuery(), CoreOpcode.TYPE_RAY_QUERY_KHR, Capability.RAY_QUERY_KHR),
          of(
              SpirvTypes.hitObject(),
              CoreOpcode.TYPE_HIT_OBJECT_EXT,
              Capability.SHADER_INVOCATION_REORDER_EXT),
          of(
              SpirvTypes.nvHitObject(),
              CoreOpcode.TYPE_HIT_OBJECT_NV,
              Capability.SHADER_INVOCATION_REORDER_NV),
          of(SpirvTypes.event(), CoreOpcode.TYPE_EVENT, Capability.KERNEL),
          of(SpirvTypes.deviceEvent(), CoreOpcode.TYPE_DEVICE_EVENT, Capability.DEVICE_ENQUEUE),
          of(SpirvTypes.queue(), CoreOpcode.TYPE_QUEUE, Capability.DEVICE_ENQUEUE),
          of(SpirvTypes.namedBarrier(), CoreOpcode.TYPE_NAMED_BARRIER, Capability.NAMED_BARRIER));

  /** Returns the encoding of a type. */
  public static HandleEncoding of(HandleType type) {
    return ALL.stream().filter(each -> each.type().equals(type)).findFirst().orElseThrow();
  }

  private static HandleEncoding of(Type type, CoreOpcode opcode, Capability... capabilities) {
    return new HandleEncoding(type, opcode, List.of(capabilities));
  }
}
