package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_MXFP;
import static dev.opdef.tosa.Extension.EXT_MX_COMMON;
import static dev.opdef.tosa.Extension.EXT_MX_FP4E2M1;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F4E2M1;
import static dev.opdef.tosa.dsl.DataType.F6E2M3;
import static dev.opdef.tosa.dsl.DataType.F6E3M2;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.F8E8M0;
import static dev.opdef.tosa.dsl.DataType.MXINT8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.SCALE;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.MxDataTensor;
import dev.opdef.tosa.dsl.MxScaleTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.Microscaling;
import dev.opdef.tosa.internal.shape.BlockShapes;
import java.util.List;

/**
 * Splits floats into narrow elements and one scale for each block.
 *
 * <p>A block gets the least scale under which none of it overflows, or NaN if it holds a NaN or an
 * infinity.
 */
@Op(name = "cast_to_block_scaled")
@Group("Type conversion")
@Pure
@Order("input_data")
@Column(role = TYPE, of = "input_data")
@Column(role = OUTPUT, of = "output_data")
@Column(role = SCALE, of = "output_scale")
@Supports(
    type = BF16,
    scale = F8E8M0,
    output = F4E2M1,
    since = V1_1_DRAFT,
    extensions = {EXT_MX_COMMON, EXT_MX_FP4E2M1})
@Supports(
    type = BF16,
    scale = F8E8M0,
    output = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, MXINT8},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = F32,
    scale = F8E8M0,
    output = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {BF16, F32},
    scale = F8E8M0,
    output = F4E2M1,
    since = V1_1_DRAFT,
    extensions = EXT_MXFP)
@Supports(
    type = BF16,
    scale = F8E8M0,
    output = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, MXINT8},
    since = V1_1_DRAFT,
    extensions = {EXT_BF16, EXT_MXFP})
@Supports(
    type = F32,
    scale = F8E8M0,
    output = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, MXINT8},
    since = V1_1_DRAFT,
    extensions = EXT_MXFP)
@Specification(Editions.DRAFT + "type_conversion.adoc" + Editions.DEPRECATED)
@Obsolete("TOSA 1.1 will not have it. Use `tosa.cast` with a `!tosa.block_scaled` type.")
@Example(
    value =
        """
        %y, %scale = tosa.cast_to_block_scaled %x {block_size = BLOCK_SIZE_32}
            : (tensor<2x64xf32>) -> (tensor<2x64xf6E2M3FN>, tensor<2x2xf8E8M0FNU>)""",
    given = "99.0",
    gives = {"6.0", "16.0"})
public interface CastToBlockScaledOp extends SeparateScalesOp {
  /** The floats to split. */
  @Operand
  @TensorAtLeast1D
  Value<TensorType> inputData();

  /** The elements, each divided by its block's scale, in the shape of {@code input_data}. */
  @Result(hint = "output_data")
  @MxDataTensor
  Value<TensorType> outputData();

  /** The scale of each block. */
  @Result(hint = "output_scale")
  @MxScaleTensor
  Value<TensorType> outputScale();

  /** Returns the types of the data and the scales, given the data's element type. */
  @Infer(shapesOnly = true)
  default List<TensorType> inferOutputs(Diagnostics out, Type elementType) {
    Shape data = inputData().type().shape();
    return List.of(
        TensorType.of(data, elementType),
        TensorType.of(BlockShapes.scales(data, elementsInBlock(out), out), FloatType.F8E8M0FNU));
  }

  /** {@code output_scale} holds the scales of {@code output_data}. */
  @Verify
  default void verifyScales(Diagnostics out) {
    BlockShapes.data(
        outputData().type().shape(), outputScale().type().shape(), elementsInBlock(out), out);
  }

  /** Returns the elements and the scales. */
  @Evaluate
  static List<Tensor> encode(
      Tensor input, @Of("block_size") BlockSize block, @Of("output_data") Type type) {
    return Microscaling.encode(input, block.elements(), type);
  }
}
