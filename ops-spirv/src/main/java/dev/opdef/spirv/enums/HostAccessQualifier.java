package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** What the host may do with a global variable. */
@EnumDef(name = "host_access_qualifier")
public enum HostAccessQualifier implements Enumerant {
  @Case(value = 0, spelling = "NoneINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL)
  NONE_INTEL,
  @Case(value = 1, spelling = "ReadINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL)
  READ_INTEL,
  @Case(value = 2, spelling = "WriteINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL)
  WRITE_INTEL,
  @Case(value = 3, spelling = "ReadWriteINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL)
  READ_WRITE_INTEL;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.hostAccessQualifierKind().rules(this, ruleClass);
  }
}
