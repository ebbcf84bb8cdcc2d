package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** Whether subnormal numbers are kept. */
@EnumDef(name = "fp_denorm_mode")
public enum FPDenormMode implements Enumerant {
  @Case(value = 0, spelling = "Preserve")
  PRESERVE,
  @Case(value = 1, spelling = "FlushToZero")
  FLUSH_TO_ZERO;

  @Override
  public Availability availability() {
    return Availability.of(Capability.FUNCTION_FLOAT_CONTROL_INTEL);
  }
}
