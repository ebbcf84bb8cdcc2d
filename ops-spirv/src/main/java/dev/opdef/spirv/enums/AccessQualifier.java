package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** Whether an image or a pipe may be read, written or both. */
@EnumDef(name = "access_qualifier")
public enum AccessQualifier implements Enumerant {
  @Case(value = 0, spelling = "ReadOnly")
  READ_ONLY,
  @Case(value = 1, spelling = "WriteOnly")
  WRITE_ONLY,
  @Case(value = 2, spelling = "ReadWrite")
  READ_WRITE;

  @Override
  public Availability availability() {
    return Availability.of(Capability.KERNEL);
  }
}
