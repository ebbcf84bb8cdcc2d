package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F4E2M1;
import static dev.opdef.tosa.dsl.DataType.F6E2M3;
import static dev.opdef.tosa.dsl.DataType.F6E3M2;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.F8E8M0;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.DataType.MXINT8;
import static dev.opdef.tosa.dsl.Role.INDEX;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.AlwaysConstant;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.IndexTensor;
import dev.opdef.tosa.dsl.ScalarInt32Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.Microscaling;
import dev.opdef.tosa.internal.kernel.Rows;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.IndexShapes;
import java.util.List;

/** Reads a run of rows for each index, from data and from its scales. */
@Op(name = "row_gather_block_scaled")
@Group("Scatter and gather")
@Order({"values", "indices", "row_count"})
@AlwaysConstant("row_count")
@Column(role = INDEX, of = "indices")
@Supports(
    type = {I8, I16, I32},
    index = I32,
    since = V1_1_DRAFT,
    profiles = PRO_INT)
@Supports(
    type = {I8, I16, I32, F16, F32},
    index = I32,
    since = V1_1_DRAFT,
    profiles = PRO_FP)
@Supports(
    type = {BF16, F8E4M3, F8E5M2},
    index = I32,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {BOOL, I8, I16, I32},
    index = I64,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP},
    extensionsOfTypes = true)
@Supports(
    type = {I64, BF16, F8E4M3, F8E5M2},
    index = I64,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F16, F32},
    index = I64,
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensionsOfTypes = true)
@Supports(
    type = BOOL,
    index = I32,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP})
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    index = {I32, I64},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Describe(
    member = "output",
    as =
        "The runs one after another, `[N, W * row_count, C]`, and then their scales"
            + " if they have any.")
@UndefinedIf(UndefinedCases.RUN_OF_ROWS)
@Specification(Editions.DRAFT + "scatter_gather.adoc" + Editions.DEPRECATED)
@Obsolete("TOSA 1.1 will not have it. Use `tosa.row_gather` with a `!tosa.block_scaled` type.")
@Example(
    value =
        """
        %count = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
        %y:2 = tosa.row_gather_block_scaled %rows, %scale, %indices, %count
            {block_size = BLOCK_SIZE_32}
            : (tensor<1x9x32xf4E2M1FN>, tensor<1x9x1xf8E8M0FNU>, tensor<1x3xi32>,
             tensor<1xi32>)
            -> (tensor<1x6x32xf4E2M1FN>, tensor<1x6x1xf8E8M0FNU>)""",
    given = {"1.5", "[1, 2, 4, 8, 16, 32, 64, 128, 256]", "[[2, 0, 7]]"},
    gives = {"1.5", "[4, 8, 1, 2, 128, 256]"})
public interface RowGatherBlockScaledOp extends OptionalScalesOp {
  /**
   * The rows, {@code [N, K, C]}, and then their scales, {@code [N, K, C / 32]}, if they have any.
   */
  @Operand
  @Tensor3D
  List<Value<TensorType>> values();

  /** The first row of each run, {@code [N, W]}. */
  @Operand
  @IndexTensor
  Value<TensorType> indices();

  /** One number: how many rows a run has, at least 1. */
  @Operand
  @ScalarInt32Tensor
  Value<TensorType> rowCount();

  @Override
  default List<Value<TensorType>> tensors() {
    return values();
  }

  @Override
  default Shape dataShape(Shape input, Diagnostics out) {
    return IndexShapes.gather(
        input, indices().type().shape(), Constants.DECLARED.integerOf(rowCount()), out);
  }

  /** Returns the runs of the data and of any scales. */
  @Evaluate
  static List<Tensor> gather(
      List<Tensor> values, Tensor indices, long rowCount, @Of("block_size") BlockSize block) {
    return Microscaling.move(
        values,
        block.elements(),
        data -> Rows.gather(data, indices, rowCount),
        (scales, data) -> Rows.gather(scales, indices, rowCount));
  }
}
