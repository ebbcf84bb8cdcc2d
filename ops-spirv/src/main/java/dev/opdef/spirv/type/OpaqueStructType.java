package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;

/** A struct whose members a kernel does not know, and to which it can only point. */
@TypeDef(name = "opaque", opcode = 31)
@Requires(capabilities = Capability.KERNEL)
@Example("!spirv.opaque<\"context\">")
@Anchor("OpTypeOpaque")
public interface OpaqueStructType extends SpirvType {
  /** The name that tells it from other such structs. */
  @Param
  String name();
}
