package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The liberties that a floating-point instruction may take. */
@EnumDef(name = "fastmath_mode", bits = true)
public enum FPFastMathMode implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "NotNaN")
  NOT_NAN,
  @Case(value = 0x2, spelling = "NotInf")
  NOT_INF,
  @Case(value = 0x4, spelling = "NSZ")
  NSZ,
  @Case(value = 0x8, spelling = "AllowRecip")
  ALLOW_RECIP,
  @Case(value = 0x10, spelling = "Fast")
  FAST,
  @Case(value = 0x10000, spelling = "AllowContractFastINTEL", formerSpellings = "AllowContract")
  ALLOW_CONTRACT,
  @Case(value = 0x20000, spelling = "AllowReassocINTEL", formerSpellings = "AllowReassoc")
  ALLOW_REASSOC,
  @Case(value = 0x40000, spelling = "AllowTransform")
  ALLOW_TRANSFORM;

  @Override
  public Availability availability() {
    return switch (this) {
      case ALLOW_CONTRACT, ALLOW_REASSOC ->
          Availability.of(Capability.FLOAT_CONTROLS2, Capability.FP_FAST_MATH_MODE_INTEL);
      case ALLOW_TRANSFORM -> Availability.of(Capability.FLOAT_CONTROLS2);
      default -> Availability.ALWAYS;
    };
  }
}
