package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Extension.EXT_INT4;
import static dev.opdef.tosa.Extension.EXT_MXFP;
import static dev.opdef.tosa.Extension.EXT_MX_COMMON;
import static dev.opdef.tosa.Extension.EXT_MX_FP4E2M1;
import static dev.opdef.tosa.Extension.EXT_MX_FP6E2M3;
import static dev.opdef.tosa.Extension.EXT_MX_FP6E3M2;
import static dev.opdef.tosa.Extension.EXT_MX_INT8;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F4E2M1;
import static dev.opdef.tosa.dsl.DataType.F6E2M3;
import static dev.opdef.tosa.dsl.DataType.F6E3M2;
import static dev.opdef.tosa.dsl.DataType.F8E8M0;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I4;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.DataType.MXINT8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllShapesMatch;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.PrintedGenerically;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.ElementsOfTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.upgrade.NameForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;

/**
 * Gives a constant tensor.
 *
 * <p>It is printed in the generic form, as MLIR prints it, and read in either.
 */
@Op(name = "const")
@Group("Data nodes")
@ConstantLike
@AllShapesMatch({"values", "output"})
@PrintedGenerically
@Formerly({NameForms.ConstantValue.class, QuantizedForms.LooseStorage.class})
@Column(role = TYPE, of = "output")
@Supports(
    type = {BOOL, I8, I16, I32},
    profiles = {PRO_INT, PRO_FP})
@Supports(type = I4, extensions = EXT_INT4)
@Supports(type = I48, extensions = EXT_INT16)
@Supports(type = F8E8M0, since = V1_1_DRAFT, extensions = EXT_MX_COMMON)
@Supports(type = F6E3M2, since = V1_1_DRAFT, extensions = EXT_MX_FP6E3M2)
@Supports(type = F6E2M3, since = V1_1_DRAFT, extensions = EXT_MX_FP6E2M3)
@Supports(type = F4E2M1, since = V1_1_DRAFT, extensions = EXT_MX_FP4E2M1)
@Supports(type = MXINT8, since = V1_1_DRAFT, extensions = EXT_MX_INT8)
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@Supports(
    type = {F8E8M0, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    since = V1_1_DRAFT,
    extensions = EXT_MXFP)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "output", as = "The constant, in the shape of `values`.")
@Example(
    value =
        """
        %y = "tosa.const"() <{values = dense<[1.5, 2.5]> : tensor<2xf32>}> : ()
            -> tensor<2xf32>""",
    gives = "[1.5, 2.5]")
@Example(
    caption = "In the custom form, with one number for all elements.",
    value =
        """
        %y = tosa.const {values = dense<7> : tensor<2x2xi8>} : () -> tensor<2x2xi8>""",
    gives = "[[7, 7], [7, 7]]")
@Example(
    caption = "Quantized.",
    value =
        """
        %y = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}>
            : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>""",
    gives = "[1, 2]")
public interface ConstOp extends TensorOp {
  /**
   * The elements, with their type: {@code dense<[1, 2]> : tensor<2xi8>}, one for all in {@code
   * dense<0>}, or a {@code dense_resource}.
   */
  @Attr
  @ElementsOfTensor
  ElementsAttribute values();

  @Override
  default Shape outputShape(Diagnostics out) {
    return values().type().shape();
  }

  @Override
  default Type outputElementType() {
    Type element = values().type().elementType();
    return Elements.blocks(element).<Type>map(BlockScaledType::withoutScales).orElse(element);
  }

  /**
   * {@code values} has the element type of {@code output}, or the stored integer of a quantized
   * one.
   *
   * <p>The type of block-scaled {@code values} lists one scale for each block, and that of {@code
   * output} none.
   */
  @Verify
  default void verifyValues(Diagnostics out) {
    Type held = outputElementType();
    Type element = output().type().elementType();
    Type stored = Elements.stored(element);
    out.require(
        held.equals(element) || held.equals(stored),
        "needs values of the result's element type %s, but got %s",
        stored,
        held);
    ShapedType type = values().type();
    BlockScaledType blocks = Elements.blocks(type.elementType()).orElse(null);
    if (blocks != null && type.shape().isStatic()) {
      long needed = type.shape().elementCount() / blocks.blockShape().elements();
      out.require(
          blocks.scales().size() == needed,
          "needs %s scales in the type of its values, one for each block, but got %s",
          needed,
          blocks.scales().size());
    }
  }

  /** Returns the elements, with no copy. */
  @Evaluate
  static Tensor constant(@Of("values") ElementsAttribute values) {
    return Tensor.of(values);
  }
}
