package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** Whether pointers are abstract or are addresses. */
@EnumDef(name = "addressing_model")
public enum AddressingModel implements Enumerant {
  @Case(value = 0, spelling = "Logical")
  LOGICAL,
  @Case(value = 1, spelling = "Physical32")
  PHYSICAL32,
  @Case(value = 2, spelling = "Physical64")
  PHYSICAL64,
  @Case(
      value = 5348,
      spelling = "PhysicalStorageBuffer64",
      formerSpellings = "PhysicalStorageBuffer64EXT")
  PHYSICAL_STORAGE_BUFFER64;

  @Override
  public Availability availability() {
    return switch (this) {
      case PHYSICAL32, PHYSICAL64 -> Availability.of(Capability.ADDRESSES);
      case PHYSICAL_STORAGE_BUFFER64 ->
          Availability.of(Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES)
              .since(Version.V1_5)
              .through(
                  Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
                  Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER);
      default -> Availability.ALWAYS;
    };
  }
}
