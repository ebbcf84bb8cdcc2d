package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_MXFP;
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

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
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

/** Multiplies each block of data by its scale, giving plain floats. */
@Op(name = "cast_from_block_scaled")
@Group("Type conversion")
@Order({"input_data", "input_scale"})
@Where(members = "output", is = TensorAtLeast1D.class)
@Column(role = TYPE, of = "input_data")
@Column(role = SCALE, of = "input_scale")
@Column(role = OUTPUT, of = "output")
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    output = {BF16, F32},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    output = BF16,
    since = V1_1_DRAFT,
    extensions = {EXT_BF16, EXT_MXFP})
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    output = F32,
    since = V1_1_DRAFT,
    extensions = EXT_MXFP)
@Describe(
    member = "output",
    as = "Each element times the scale of its block, in the shape of `input_data`.")
@Specification(Editions.DRAFT + "type_conversion.adoc" + Editions.DEPRECATED)
@Obsolete("TOSA 1.1 will not have it. Use `tosa.cast` with a `!tosa.block_scaled` type.")
@Example(
    value =
        """
        %y = tosa.cast_from_block_scaled %x, %scale {block_size = BLOCK_SIZE_32}
            : (tensor<2x64xf6E2M3FN>, tensor<2x2xf8E8M0FNU>) -> tensor<2x64xf32>""",
    given = {"1.5", "4.0"},
    gives = "6.0")
public interface CastFromBlockScaledOp extends ConvertingOp, SeparateScalesOp {
  /** The elements before scaling. */
  @Operand
  @MxDataTensor
  Value<TensorType> inputData();

  /** The scale of each block. */
  @Operand
  @MxScaleTensor
  Value<TensorType> inputScale();

  @Override
  default Shape outputShape(Diagnostics out) {
    BlockShapes.data(
        inputData().type().shape(), inputScale().type().shape(), elementsInBlock(out), out);
    return inputData().type().shape();
  }

  /** Each product is rounded to the result's type. */
  @Evaluate
  static Tensor decode(
      Tensor data, Tensor scales, @Of("block_size") BlockSize block, @Of("output") Type type) {
    return Microscaling.decode(data, scales, block.elements(), type);
  }
}
