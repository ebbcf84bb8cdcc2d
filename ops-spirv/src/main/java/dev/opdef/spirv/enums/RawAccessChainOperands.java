package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The bounds checks of a raw access chain. */
@EnumDef(name = "raw_access_chain_operands", bits = true)
public enum RawAccessChainOperands implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "RobustnessPerComponentNV")
  @Requires(capabilities = Capability.RAW_ACCESS_CHAINS_NV)
  ROBUSTNESS_PER_COMPONENT_NV,
  @Case(value = 0x2, spelling = "RobustnessPerElementNV")
  @Requires(capabilities = Capability.RAW_ACCESS_CHAINS_NV)
  ROBUSTNESS_PER_ELEMENT_NV;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.rawAccessChainOperandsKind().rules(this, ruleClass);
  }
}
