package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** A floating-point format outside IEEE 754. */
@EnumDef(name = "f_p_encoding")
public enum FPEncoding implements Enumerant {
  @Case(value = 0, spelling = "BFloat16KHR")
  BFLOAT16_KHR,
  @Case(value = 4214, spelling = "Float8E4M3EXT")
  FLOAT8_E4M3_EXT,
  @Case(value = 4215, spelling = "Float8E5M2EXT")
  FLOAT8_E5M2_EXT,
  @Case(value = 4223, spelling = "Float6E2M3EXT")
  FLOAT6_E2M3_EXT,
  @Case(value = 4224, spelling = "Float6E3M2EXT")
  FLOAT6_E3M2_EXT,
  @Case(value = 4225, spelling = "Float4E2M1EXT")
  FLOAT4_E2M1_EXT,
  @Case(value = 4226, spelling = "Float8UnsignedE8M0EXT")
  FLOAT8_UNSIGNED_E8M0_EXT,
  @Case(value = 4227, spelling = "MXInt8EXT")
  MX_INT8_EXT;

  @Override
  public Availability availability() {
    return switch (this) {
      case BFLOAT16_KHR -> Availability.of(Capability.BFLOAT16_TYPE_KHR);
      case FLOAT8_E4M3_EXT, FLOAT8_E5M2_EXT -> Availability.of(Capability.FLOAT8_EXT);
      case FLOAT6_E2M3_EXT, FLOAT6_E3M2_EXT -> Availability.of(Capability.FLOAT6_EXT);
      case FLOAT4_E2M1_EXT -> Availability.of(Capability.FLOAT4_EXT);
      case FLOAT8_UNSIGNED_E8M0_EXT -> Availability.of(Capability.FLOAT8_UNSIGNED_E8M0_EXT);
      case MX_INT8_EXT -> Availability.of(Capability.MX_INT8_EXT);
    };
  }
}
