package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Whether floating-point arithmetic follows IEEE 754. */
@EnumDef(name = "fp_operation_mode")
public enum FPOperationMode implements Enumerant {
  @Case(value = 0, spelling = "IEEE")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  IEEE,
  @Case(value = 1, spelling = "ALT")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  ALT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.fpOperationModeKind().rules(this, ruleClass);
  }
}
