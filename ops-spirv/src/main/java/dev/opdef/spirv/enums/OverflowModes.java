package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** What a fixed-point result does when it is out of range. */
@EnumDef(name = "overflow_modes")
public enum OverflowModes implements Enumerant {
  @Case(value = 0, spelling = "WRAP")
  WRAP,
  @Case(value = 1, spelling = "SAT")
  SAT,
  @Case(value = 2, spelling = "SAT_ZERO")
  SAT_ZERO,
  @Case(value = 3, spelling = "SAT_SYM")
  SAT_SYM;

  @Override
  public Availability availability() {
    return Availability.of(Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA);
  }
}
