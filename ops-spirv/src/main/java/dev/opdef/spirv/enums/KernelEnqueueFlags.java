package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** What an enqueued kernel waits for. */
@EnumDef(name = "kernel_enqueue_flags")
public enum KernelEnqueueFlags implements Enumerant {
  @Case(value = 0, spelling = "NoWait")
  @Requires(capabilities = Capability.KERNEL)
  NO_WAIT,
  @Case(value = 1, spelling = "WaitKernel")
  @Requires(capabilities = Capability.KERNEL)
  WAIT_KERNEL,
  @Case(value = 2, spelling = "WaitWorkGroup")
  @Requires(capabilities = Capability.KERNEL)
  WAIT_WORK_GROUP;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.kernelEnqueueFlagsKind().rules(this, ruleClass);
  }
}
