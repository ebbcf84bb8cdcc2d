package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** What an enqueued kernel waits for. */
@EnumDef(name = "kernel_enqueue_flags")
public enum KernelEnqueueFlags implements Enumerant {
  @Case(value = 0, spelling = "NoWait")
  NO_WAIT,
  @Case(value = 1, spelling = "WaitKernel")
  WAIT_KERNEL,
  @Case(value = 2, spelling = "WaitWorkGroup")
  WAIT_WORK_GROUP;

  @Override
  public Availability availability() {
    return Availability.of(Capability.KERNEL);
  }
}
