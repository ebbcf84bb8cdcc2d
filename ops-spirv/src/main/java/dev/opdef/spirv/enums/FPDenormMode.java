package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Whether subnormal numbers are kept. */
@EnumDef(name = "fp_denorm_mode")
public enum FPDenormMode implements Enumerant {
  @Case(value = 0, spelling = "Preserve")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  PRESERVE,
  @Case(value = 1, spelling = "FlushToZero")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  FLUSH_TO_ZERO;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.fpDenormModeKind().rules(this, ruleClass);
  }
}
