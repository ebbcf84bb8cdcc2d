package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.SizeText;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.CooperativeConditions;
import java.util.OptionalLong;

/**
 * A vector of any length that one invocation holds, made for products with matrices in memory.
 * Arithmetic, conversions and bit operations work on it component by component. It is also the
 * vector of {@code SPV_EXT_long_vector} whose length is an id.
 */
@Constraint("cooperative vector type")
@TypeDef(
    name = "coopvector",
    opcode = 5288,
    operands = {"element_type", "length"})
@Requires(capabilities = {Capability.COOPERATIVE_VECTOR_NV, Capability.LONG_VECTOR_EXT})
@RequiresIf(
    when = CooperativeConditions.OfBooleans.class,
    capabilities = Capability.LONG_VECTOR_EXT)
@Format("`<` $length `` $element_type `>`")
@Example("!spirv.coopvector<20 x f16>")
@Example("!spirv.coopvector<@width x si8>")
@Order("length")
@Specification(ExtensionPages.NV_COOPERATIVE_VECTOR)
@Anchor("OpTypeCooperativeVectorNV")
public interface CooperativeVectorType
    extends CompositeType, ShapedType, BoolOfSameShape.Container {
  /** The number of components, which a specialization constant may give. */
  @Param
  @Storage(SizeText.Count.class)
  @ConstantId
  Extent length();

  /** The type of each component. */
  @Override
  @Param
  Type elementType();

  /** Returns the length, which is dynamic if a specialization constant gives it. */
  @Override
  default Shape shape() {
    return Shape.of(partCount().orElse(Shape.DYNAMIC));
  }

  /** Returns the vector of the same length that has other components. */
  @Override
  default CooperativeVectorType withElementType(Type component) {
    return SpirvTypes.coopvector(length(), component);
  }

  @Override
  default OptionalLong partCount() {
    return length().value();
  }

  @Override
  default Type partType(int index) {
    return elementType();
  }

  /** The components are scalars, and the length is a 32-bit integer. */
  @Verify
  default void holdsScalars(Diagnostics out) {
    out.require(
        SpirvType.isScalar(elementType()),
        "cannot use '%s' in a cooperative vector",
        elementType());
    out.require(
        !(length().constant() instanceof IntegerAttribute number)
            || Components.widthOf(number.type()) == Integer.SIZE,
        "a cooperative vector's length must have 32 bits, but is %s",
        length().constant());
  }
}
