package dev.opdef.spirv;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.spirv.enums.StorageClass;
import java.util.Optional;

/**
 * Where a parameter of a function or a graph is to be bound, once it becomes a global variable. It
 * is for the tools that make that change, and a binary does not hold it.
 */
@AttrDef(name = "interface_var_abi")
@Format("`<` `(` $descriptor_set `,` $binding `)` (`,` $storage_class^)? `>`")
@Example("#spirv.interface_var_abi<(0, 1), StorageBuffer>")
public interface InterfaceVariableAttribute extends Attribute {
  /** The name under which a parameter or a result has it. */
  String NAME = "spirv.interface_var_abi";

  /** The descriptor set. */
  @Param
  int descriptorSet();

  /** The number within the set. */
  @Param
  int binding();

  /** The memory for a scalar. */
  @Param
  Optional<StorageClass> storageClass();
}
