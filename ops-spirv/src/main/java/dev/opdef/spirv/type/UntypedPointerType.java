package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.DecorationsText;
import dev.opdef.spirv.rule.PointerConditions;

/** An address in a storage class, at which each access says what it expects to find. */
@Constraint("any SPIR-V untyped pointer type")
@TypeDef(name = "untyped_ptr", opcode = 4417)
@Requires(capabilities = Capability.UNTYPED_POINTERS_KHR)
@Expects(
    when = PointerConditions.IntoWorkgroup.class,
    capabilities = {Capability.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR, Capability.KERNEL})
@Format("`<` $storage_class `` $decorations `>`")
@Example("!spirv.untyped_ptr<StorageBuffer>")
@Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
@Anchor("OpTypeUntypedPointerKHR")
public interface UntypedPointerType extends PointerLikeType {
  /** The memory that the address is in. */
  @Override
  @Param
  StorageClass storageClass();

  /** Decorations, such as the stride that pointer arithmetic uses. */
  @Param
  @Storage(DecorationsText.class)
  TypeDecorations decorations();
}
