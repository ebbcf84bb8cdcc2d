package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** What is recorded about an enqueued kernel. */
@EnumDef(name = "kernel_profiling_info", bits = true)
public enum KernelProfilingInfo implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "CmdExecTime")
  @Requires(capabilities = Capability.KERNEL)
  CMD_EXEC_TIME;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.kernelProfilingInfoKind().rules(this, ruleClass);
  }
}
