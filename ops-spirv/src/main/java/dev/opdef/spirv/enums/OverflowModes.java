package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** What a fixed-point result does when it is out of range. */
@EnumDef(name = "overflow_modes")
public enum OverflowModes implements Enumerant {
  @Case(value = 0, spelling = "WRAP")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  WRAP,
  @Case(value = 1, spelling = "SAT")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  SAT,
  @Case(value = 2, spelling = "SAT_ZERO")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  SAT_ZERO,
  @Case(value = 3, spelling = "SAT_SYM")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  SAT_SYM;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.overflowModesKind().rules(this, ruleClass);
  }
}
