package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constant.NullAttribute;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.Literals;
import dev.opdef.spirv.internal.syntax.DecorationsText;
import dev.opdef.spirv.rule.PointerConditions;
import java.util.Optional;

/** The address of a value in a storage class. */
@Constraint("any SPIR-V pointer type")
@TypeDef(
    name = "ptr",
    opcode = 32,
    operands = {"storage_class", "pointee_type"})
@Order("pointee_type")
@RequiresIf(
    when = PointerConditions.WorkgroupBlock.class,
    capabilities = Capability.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR)
@Format("`<` $pointee_type `,` $storage_class `` $decorations `>`")
@Example("!spirv.ptr<vector<4xf32>, Function>")
@Example("!spirv.ptr<f32, PhysicalStorageBuffer, stride=4>")
@Anchor("OpTypePointer")
public interface PointerType extends PointerLikeType, DatumType {
  /** What is at the address; {@code none} for void, as in a kernel. */
  @Param
  @AnyOf({AnySpirvType.class, NoneType.class})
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

  /** Returns the null pointer for a {@code #spirv.zero} of this type, or else a new variable. */
  @Override
  default Datum datumOf(Attribute constant) {
    return constant instanceof NullAttribute zero && zero.type().equals(this)
        ? Pointer.NULL
        : Pointer.to(ConstantData.DETACHED.of(constant, pointeeType()));
  }

  @Override
  default Optional<Type> literalType() {
    return Literals.of(pointeeType());
  }
}
