package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** A floating-point format outside IEEE 754. */
@EnumDef(name = "f_p_encoding")
public enum FPEncoding implements Enumerant {
  @Case(value = 0, spelling = "BFloat16KHR")
  @Requires(capabilities = Capability.BFLOAT16_TYPE_KHR)
  BFLOAT16_KHR,
  @Case(value = 4214, spelling = "Float8E4M3EXT")
  @Requires(capabilities = Capability.FLOAT8_EXT)
  FLOAT8_E4M3_EXT,
  @Case(value = 4215, spelling = "Float8E5M2EXT")
  @Requires(capabilities = Capability.FLOAT8_EXT)
  FLOAT8_E5M2_EXT,
  @Case(value = 4223, spelling = "Float6E2M3EXT")
  @Requires(capabilities = Capability.FLOAT6_EXT)
  FLOAT6_E2M3_EXT,
  @Case(value = 4224, spelling = "Float6E3M2EXT")
  @Requires(capabilities = Capability.FLOAT6_EXT)
  FLOAT6_E3M2_EXT,
  @Case(value = 4225, spelling = "Float4E2M1EXT")
  @Requires(capabilities = Capability.FLOAT4_EXT)
  FLOAT4_E2M1_EXT,
  @Case(value = 4226, spelling = "Float8UnsignedE8M0EXT")
  @Requires(capabilities = Capability.FLOAT8_UNSIGNED_E8M0_EXT)
  FLOAT8_UNSIGNED_E8M0_EXT,
  @Case(value = 4227, spelling = "MXInt8EXT")
  @Requires(capabilities = Capability.MX_INT8_EXT)
  MX_INT8_EXT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.fpEncodingKind().rules(this, ruleClass);
  }
}
