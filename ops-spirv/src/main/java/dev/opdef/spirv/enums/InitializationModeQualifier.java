package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** When a global variable gets its first value. */
@EnumDef(name = "initialization_mode_qualifier")
public enum InitializationModeQualifier implements Enumerant {
  @Case(
      value = 0,
      spelling = "InitOnDeviceReprogramALTERA",
      formerSpellings = "InitOnDeviceReprogramINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA)
  INIT_ON_DEVICE_REPROGRAM_ALTERA,
  @Case(value = 1, spelling = "InitOnDeviceResetALTERA", formerSpellings = "InitOnDeviceResetINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA)
  INIT_ON_DEVICE_RESET_ALTERA;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.initializationModeQualifierKind().rules(this, ruleClass);
  }
}
