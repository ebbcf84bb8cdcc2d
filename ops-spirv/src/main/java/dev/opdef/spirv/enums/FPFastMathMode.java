package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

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
  @Requires(capabilities = {Capability.FLOAT_CONTROLS2, Capability.FP_FAST_MATH_MODE_INTEL})
  ALLOW_CONTRACT,
  @Case(value = 0x20000, spelling = "AllowReassocINTEL", formerSpellings = "AllowReassoc")
  @Requires(capabilities = {Capability.FLOAT_CONTROLS2, Capability.FP_FAST_MATH_MODE_INTEL})
  ALLOW_REASSOC,
  @Case(value = 0x40000, spelling = "AllowTransform")
  @Requires(capabilities = Capability.FLOAT_CONTROLS2)
  ALLOW_TRANSFORM;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.fpFastMathModeKind().rules(this, ruleClass);
  }
}
