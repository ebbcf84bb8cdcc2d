package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Whether an image or a pipe may be read, written or both. */
@EnumDef(name = "access_qualifier")
public enum AccessQualifier implements Enumerant {
  @Case(value = 0, spelling = "ReadOnly")
  @Requires(capabilities = Capability.KERNEL)
  READ_ONLY,
  @Case(value = 1, spelling = "WriteOnly")
  @Requires(capabilities = Capability.KERNEL)
  WRITE_ONLY,
  @Case(value = 2, spelling = "ReadWrite")
  @Requires(capabilities = Capability.KERNEL)
  READ_WRITE;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.accessQualifierKind().rules(this, ruleClass);
  }
}
