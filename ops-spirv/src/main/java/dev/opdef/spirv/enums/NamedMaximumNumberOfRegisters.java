package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** A policy that limits the number of registers. */
@EnumDef(name = "named_maximum_number_of_registers")
public enum NamedMaximumNumberOfRegisters implements Enumerant {
  @Case(value = 0, spelling = "AutoINTEL")
  @Requires(capabilities = Capability.REGISTER_LIMITS_INTEL)
  AUTO_INTEL;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.namedMaximumNumberOfRegistersKind().rules(this, ruleClass);
  }
}
