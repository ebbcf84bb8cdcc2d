package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a symbol is shared between modules. */
@EnumDef(name = "linkage_type")
public enum LinkageType implements Enumerant {
  @Case(value = 0, spelling = "Export")
  @Requires(capabilities = Capability.LINKAGE)
  EXPORT,
  @Case(value = 1, spelling = "Import")
  @Requires(capabilities = Capability.LINKAGE)
  IMPORT,
  @Case(value = 2, spelling = "LinkOnceODR")
  @Requires(capabilities = Capability.LINKAGE, extensions = Extension.SPV_KHR_LINKONCE_ODR)
  LINK_ONCE_ODR,
  @Case(value = 3, spelling = "WeakAMD")
  @Requires(capabilities = Capability.WEAK_LINKAGE_AMD)
  WEAK_AMD;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.linkageTypeKind().rules(this, ruleClass);
  }
}
