package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** Whether floating-point arithmetic follows IEEE 754. */
@EnumDef(name = "fp_operation_mode")
public enum FPOperationMode implements Enumerant {
  @Case(value = 0, spelling = "IEEE")
  IEEE,
  @Case(value = 1, spelling = "ALT")
  ALT;

  @Override
  public Availability availability() {
    return Availability.of(Capability.FUNCTION_FLOAT_CONTROL_INTEL);
  }
}
