package dev.opdef.spirv.type;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.syntax.DecorationsText;

/** The address of a value in a storage class. */
@Constraint("any SPIR-V pointer type")
@TypeDef(name = "ptr")
@Order("pointee_type")
@Format("`<` $pointee_type `,` $storage_class `` $decorations `>`")
@Example("!spirv.ptr<vector<4xf32>, Function>")
@Example("!spirv.ptr<f32, PhysicalStorageBuffer, stride=4>")
public interface PointerType extends PointerLikeType {
  /** What is at the address. */
  @Param
  @AnySpirvType
  Type pointeeType();

  /** The memory that the address is in. */
  @Override
  @Param
  StorageClass storageClass();

  /** Decorations, such as the stride that pointer arithmetic uses. */
  @Param
  @Storage(DecorationsText.class)
  TypeDecorations decorations();

  /** Returns a pointer type without decorations. */
  static PointerType of(Type pointeeType, StorageClass storageClass) {
    return SpirvTypes.ptr(pointeeType, storageClass, TypeDecorations.NONE);
  }
}
