package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** A policy that limits the number of registers. */
@EnumDef(name = "named_maximum_number_of_registers")
public enum NamedMaximumNumberOfRegisters implements Enumerant {
  @Case(value = 0, spelling = "AutoINTEL")
  AUTO_INTEL;

  @Override
  public Availability availability() {
    return Availability.of(Capability.REGISTER_LIMITS_INTEL);
  }
}
