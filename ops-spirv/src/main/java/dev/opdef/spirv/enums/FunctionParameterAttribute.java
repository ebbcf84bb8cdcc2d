package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How an argument or a return value is passed. */
@EnumDef(name = "function_parameter_attribute")
public enum FunctionParameterAttribute implements Enumerant {
  @Case(value = 0, spelling = "Zext")
  @Requires(capabilities = Capability.KERNEL)
  ZEXT,
  @Case(value = 1, spelling = "Sext")
  @Requires(capabilities = Capability.KERNEL)
  SEXT,
  @Case(value = 2, spelling = "ByVal")
  @Requires(capabilities = Capability.KERNEL)
  BY_VAL,
  @Case(value = 3, spelling = "Sret")
  @Requires(capabilities = Capability.KERNEL)
  SRET,
  @Case(value = 4, spelling = "NoAlias")
  @Requires(capabilities = Capability.KERNEL)
  NO_ALIAS,
  @Case(value = 5, spelling = "NoCapture")
  @Requires(capabilities = Capability.KERNEL)
  NO_CAPTURE,
  @Case(value = 6, spelling = "NoWrite")
  @Requires(capabilities = Capability.KERNEL)
  NO_WRITE,
  @Case(value = 7, spelling = "NoReadWrite")
  @Requires(capabilities = Capability.KERNEL)
  NO_READ_WRITE,
  @Case(value = 5940, spelling = "RuntimeAlignedALTERA", formerSpellings = "RuntimeAlignedINTEL")
  @Requires(capabilities = Capability.RUNTIME_ALIGNED_ATTRIBUTE_ALTERA)
  RUNTIME_ALIGNED_ALTERA;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.functionParameterAttributeKind().rules(this, ruleClass);
  }
}
