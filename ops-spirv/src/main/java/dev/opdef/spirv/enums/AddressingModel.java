package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Whether pointers are abstract or are addresses. */
@EnumDef(name = "addressing_model")
public enum AddressingModel implements Enumerant {
  /** Pointers have no address, as in most shaders. */
  @Case(value = 0, spelling = "Logical")
  LOGICAL,
  /** Pointers are addresses of 32 bits. */
  @Case(value = 1, spelling = "Physical32")
  @Requires(capabilities = Capability.ADDRESSES)
  PHYSICAL32,
  /** Pointers are addresses of 64 bits. */
  @Case(value = 2, spelling = "Physical64")
  @Requires(capabilities = Capability.ADDRESSES)
  PHYSICAL64,
  /**
   * As {@code Logical}, but pointers into {@code PhysicalStorageBuffer} are addresses of 64 bits.
   */
  @Case(
      value = 5348,
      spelling = "PhysicalStorageBuffer64",
      formerSpellings = "PhysicalStorageBuffer64EXT")
  @Requires(
      capabilities = Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES,
      extensions = {
        Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
        Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER
      },
      since = Version.V1_5)
  PHYSICAL_STORAGE_BUFFER64;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.addressingModelKind().rules(this, ruleClass);
  }
}
