package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.type.HandleType;
import java.util.List;

/**
 * How a binary declares a type that has no parameters.
 *
 * @param type the type
 * @param opcode its declaration
 */
public record HandleEncoding(Type type, CoreOpcode opcode) {
  /** All such types. */
  public static final List<HandleEncoding> ALL =
      List.of(
          new HandleEncoding(SpirvTypes.sampler(), CoreOpcode.TYPE_SAMPLER),
          new HandleEncoding(
              SpirvTypes.accelerationStructure(), CoreOpcode.TYPE_ACCELERATION_STRUCTURE_KHR),
          new HandleEncoding(SpirvTypes.rayQuery(), CoreOpcode.TYPE_RAY_QUERY_KHR),
          new HandleEncoding(SpirvTypes.hitObject(), CoreOpcode.TYPE_HIT_OBJECT_EXT),
          new HandleEncoding(SpirvTypes.nvHitObject(), CoreOpcode.TYPE_HIT_OBJECT_NV),
          new HandleEncoding(SpirvTypes.event(), CoreOpcode.TYPE_EVENT),
          new HandleEncoding(SpirvTypes.deviceEvent(), CoreOpcode.TYPE_DEVICE_EVENT),
          new HandleEncoding(SpirvTypes.queue(), CoreOpcode.TYPE_QUEUE),
          new HandleEncoding(SpirvTypes.namedBarrier(), CoreOpcode.TYPE_NAMED_BARRIER));

  /** Returns the encoding of a type. */
  public static HandleEncoding of(HandleType type) {
    return ALL.stream().filter(each -> each.type().equals(type)).findFirst().orElseThrow();
  }
}
