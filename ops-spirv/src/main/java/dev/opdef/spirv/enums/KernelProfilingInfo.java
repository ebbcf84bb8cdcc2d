package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** What is recorded about an enqueued kernel. */
@EnumDef(name = "kernel_profiling_info", bits = true)
public enum KernelProfilingInfo implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "CmdExecTime")
  CMD_EXEC_TIME;

  @Override
  public Availability availability() {
    return switch (this) {
      case CMD_EXEC_TIME -> Availability.of(Capability.KERNEL);
      default -> Availability.ALWAYS;
    };
  }
}
