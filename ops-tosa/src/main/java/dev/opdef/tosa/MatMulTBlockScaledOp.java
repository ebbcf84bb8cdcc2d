package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_MXFP;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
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
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.MxDataTensor3D;
import dev.opdef.tosa.dsl.MxScaleTensor3D;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.MatrixProduct;
import dev.opdef.tosa.internal.kernel.Microscaling;
import dev.opdef.tosa.internal.shape.BlockShapes;
import dev.opdef.tosa.internal.shape.MatrixShapes;

/**
 * Multiplies a batch of matrices by the transposes of another, both held as blocks with separate
 * scales.
 *
 * <p>The shapes are those of {@link MatMulTOp}, and the blocks run along the shared dimension.
 */
@Op(name = "matmul_t_block_scaled")
@Costly
@Group("Tensor operators")
@Order({"a_data", "a_scale", "b_data", "b_scale"})
@Where(members = "output", is = Tensor3D.class)
@SameStorageType({"a_data", "b_data"})
@Column(
    role = TYPE,
    of = {"a_data", "b_data"})
@Column(
    role = SCALE,
    of = {"a_scale", "b_scale"})
@Column(role = OUTPUT, of = "output")
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    output = F32,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    output = F32,
    since = V1_1_DRAFT,
    extensions = EXT_MXFP)
@Describe(member = "output", as = "The products, `[N, H, W]`.")
@Specification(Editions.DRAFT + "tensor_ops.adoc" + Editions.DEPRECATED)
@Obsolete("TOSA 1.1 will not have it. Use `tosa.matmul_t` with a `!tosa.block_scaled` type.")
@Example(
    value =
        """
        %y = tosa.matmul_t_block_scaled %a, %a_scale, %b, %b_scale
            {block_size = BLOCK_SIZE_32}
            : (tensor<1x2x64xf4E2M1FN>, tensor<1x2x2xf8E8M0FNU>, tensor<1x5x64xf4E2M1FN>,
             tensor<1x5x2xf8E8M0FNU>)
            -> tensor<1x2x5xf32>""",
    given = {"1.5", "[[[2, 4], [1, 1]]]", "2.0", "0.5"},
    gives = "[[[288, 288, 288, 288, 288], [96, 96, 96, 96, 96]]]")
public interface MatMulTBlockScaledOp extends TensorOp, SeparateScalesOp {
  /** The left matrices before scaling, {@code [N, H, C]}. */
  @Operand
  @MxDataTensor3D
  Value<TensorType> aData();

  /** The scale of each block of the left matrices, {@code [N, H, C / 32]}. */
  @Operand
  @MxScaleTensor3D
  Value<TensorType> aScale();

  /** The right matrices before scaling, {@code [N, W, C]} or {@code [1, W, C]}. */
  @Operand
  @MxDataTensor3D
  Value<TensorType> bData();

  /**
   * The scale of each block of the right matrices, {@code [N, W, C / 32]} or {@code [1, W, C /
   * 32]}.
   */
  @Operand
  @MxScaleTensor3D
  Value<TensorType> bScale();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape a =
        BlockShapes.data(
            aData().type().shape(), aScale().type().shape(), elementsInBlock(out), out);
    Shape b =
        BlockShapes.data(
            bData().type().shape(), bScale().type().shape(), elementsInBlock(out), out);
    return MatrixShapes.matmulTransposed(a, b, out);
  }

  @Override
  default Type outputElementType() {
    return FloatType.F32;
  }

  /** Multiplies the scaled numbers, and rounds each sum once. */
  @Evaluate
  static Tensor multiply(
      Tensor a,
      Tensor aScale,
      Tensor b,
      Tensor bScale,
      @Of("block_size") BlockSize block,
      @Of("output") Type type) {
    Tensor zero = Tensor.ofDoubles(FloatType.F64, Shape.of(1), 0);
    Tensor left = Microscaling.decode(a, aScale, block.elements(), FloatType.F64);
    Tensor right = Microscaling.decode(b, bScale, block.elements(), FloatType.F64);
    return new MatrixProduct(left, right, zero, zero, type, type).transposed();
  }
}
