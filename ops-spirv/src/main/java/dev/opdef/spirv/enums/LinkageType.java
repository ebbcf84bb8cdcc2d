package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How a symbol is shared between modules. */
@EnumDef(name = "linkage_type")
public enum LinkageType implements Enumerant {
  @Case(value = 0, spelling = "Export")
  EXPORT,
  @Case(value = 1, spelling = "Import")
  IMPORT,
  @Case(value = 2, spelling = "LinkOnceODR")
  LINK_ONCE_ODR,
  @Case(value = 3, spelling = "WeakAMD")
  WEAK_AMD;

  @Override
  public Availability availability() {
    return switch (this) {
      case EXPORT, IMPORT -> Availability.of(Capability.LINKAGE);
      case LINK_ONCE_ODR ->
          Availability.of(Capability.LINKAGE).through(Extension.SPV_KHR_LINKONCE_ODR);
      case WEAK_AMD -> Availability.of(Capability.WEAK_LINKAGE_AMD);
    };
  }
}
