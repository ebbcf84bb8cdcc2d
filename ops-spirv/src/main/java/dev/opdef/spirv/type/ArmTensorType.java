package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.binary.TensorEncoding;
import java.util.Arrays;
import java.util.OptionalLong;

/** A tensor, as graphs take and give them. Its sizes are all known, or none is. */
@Constraint(value = "any SPIR-V tensorArm type", noun = "tensorArm")
@TypeDef(name = "arm.tensor", opcode = 4163)
@Encoding(TensorEncoding.class)
@Requires(capabilities = Capability.TENSORS_ARM)
@Format("`<` $shape `` $element_type `>`")
@Example("!spirv.arm.tensor<1x16x16x3xi8>")
@Example(caption = "A known rank, with unknown sizes.", value = "!spirv.arm.tensor<?x?xf32>")
@Example(caption = "An unknown rank.", value = "!spirv.arm.tensor<*xf32>")
@Specification(ExtensionPages.ARM_TENSORS)
@Anchor("OpTypeTensorARM")
public interface ArmTensorType extends CompositeType, ShapedType {
  /** The sizes of the dimensions. */
  @Override
  @Param
  Shape shape();

  /** The type of each element. */
  @Override
  @Param
  Type elementType();

  /** Returns the tensor type of an element type and some sizes. */
  static ArmTensorType of(Type elementType, long... dims) {
    return SpirvTypes.armTensor(Shape.of(dims), elementType);
  }

  @Override
  default OptionalLong partCount() {
    return hasRank() && !shape().isDynamic(0) ? OptionalLong.of(dim(0)) : OptionalLong.empty();
  }

  /** Returns the type of a slice along the first dimension: at rank 1, an element. */
  @Override
  default Type partType(int index) {
    return hasRank() && rank() > 1
        ? of(elementType(), Arrays.copyOfRange(shape().toArray(), 1, rank()))
        : elementType();
  }

  /**
   * {@code element_type} is a boolean, an integer or a float that SPIR-V has.
   *
   * <p>A shape with a rank has at least one dimension and no size of 0. Its sizes are all known, or
   * are all {@code ?}.
   */
  @Verify
  default void isWellShaped(Diagnostics out) {
    out.require(
        SpirvType.isScalar(elementType()),
        "cannot use '%s' to compose SPIR-V types",
        elementType());
    if (hasRank()) {
      out.require(rank() > 0, "arm.tensors do not support rank zero");
      for (int i = 0; i < rank(); i++) {
        out.require(dim(i) != 0, "arm.tensors do not support zero dimensions");
        out.require(
            shape().isDynamic(i) == shape().isDynamic(0),
            "arm.tensor shape dimensions must be either fully dynamic or completed shaped");
      }
    }
  }
}
