package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** What the host may do with a global variable. */
@EnumDef(name = "host_access_qualifier")
public enum HostAccessQualifier implements Enumerant {
  @Case(value = 0, spelling = "NoneINTEL")
  NONE_INTEL,
  @Case(value = 1, spelling = "ReadINTEL")
  READ_INTEL,
  @Case(value = 2, spelling = "WriteINTEL")
  WRITE_INTEL,
  @Case(value = 3, spelling = "ReadWriteINTEL")
  READ_WRITE_INTEL;

  @Override
  public Availability availability() {
    return Availability.of(Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL);
  }
}
