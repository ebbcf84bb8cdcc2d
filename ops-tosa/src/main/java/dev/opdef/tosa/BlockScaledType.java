package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.F8E8M0FNU;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.EvaluatedElementType;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.TypeFirstElementType;
import dev.opdef.tosa.dsl.MxNumber;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.syntax.BlockScaledSyntax;
import java.util.List;

/**
 * A narrow number that shares a power-of-two scale with its neighbours.
 *
 * <p>The last dimension of a tensor of this type holds whole blocks. The scales are spelled only in
 * the type of a constant's data.
 */
@TypeDef(name = "block_scaled")
@Syntax(BlockScaledSyntax.class)
@Specification(Editions.DRAFT + "introduction.adoc#supported-number-formats")
@Example("!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>")
@Example(
    caption = "In the data of a constant with two blocks.",
    value = "!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN, {1.0, 4.0}>")
public interface BlockScaledType extends TypeFirstElementType, EvaluatedElementType {
  /** The elements that share a scale. */
  @Param
  BlockShape blockShape();

  /** The type of a scale. */
  @Param
  @F8E8M0FNU
  FloatType scaleType();

  /** The type of an element before it is scaled. */
  @Param
  @MxNumber
  Type valueType();

  /** The scale of each block of a constant, and otherwise empty. */
  @Param
  List<FloatAttribute> scales();

  /** Each scale has the type {@code scale_type}. */
  @Verify
  default void verifyScales(Diagnostics out) {
    for (FloatAttribute scale : scales()) {
      out.require(
          scale.type() == scaleType(), "needs scales of type %s, but got %s", scaleType(), scale);
    }
  }

  @Override
  default Type storageType() {
    return valueType() instanceof DenseElementType stored ? stored.storageType() : valueType();
  }

  /** Returns this type with no scales, as a value has it. */
  default BlockScaledType withoutScales() {
    return TosaTypes.blockScaled(blockShape(), scaleType(), valueType(), List.of());
  }

  /** The stored numbers mean nothing without their scales, so no run takes them. */
  @Override
  default Type evaluatedType() {
    return this;
  }
}
