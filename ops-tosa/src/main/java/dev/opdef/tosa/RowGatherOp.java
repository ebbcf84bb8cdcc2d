package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.AlwaysConstant;
import dev.opdef.tosa.dsl.ScalarInt32Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.Rows;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.IndexShapes;

/** Reads a run of rows for each index. */
@Op(name = "row_gather")
@AlwaysConstant("row_count")
@Supports(
    type = {BOOL, I8, I16, I32, I64},
    index = {I32, I64},
    since = V1_1_DRAFT,
    profiles = PRO_INT,
    extensionsOfTypes = true)
@Supports(
    type = {BOOL, I8, I16, I32, I64, F16, F32},
    index = {I32, I64},
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2, BF16, BLOCK_SCALED},
    index = {I32, I64},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Describe(member = "indices", as = "The first row of each run, `[N, W]`.")
@Describe(member = "output", as = "The runs one after another, `[N, W * row_count, C]`.")
@UndefinedIf(UndefinedCases.RUN_OF_ROWS)
@Specification(Editions.DRAFT + "scatter_gather.adoc#{lowercase}")
@Example(
    value =
        """
        %count = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
        %y = tosa.row_gather %rows, %indices, %count
            : (tensor<1x4x1xi8>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x4x1xi8>""",
    given = {"[10, 20, 30, 40]", "[[2, 1]]"},
    gives = "[30, 40, 20, 30]")
public interface RowGatherOp extends GatheringOp {
  /** One number: how many rows a run has, at least 1. */
  @Operand
  @ScalarInt32Tensor
  Value<TensorType> rowCount();

  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.gather(
        values().type().shape(),
        indices().type().shape(),
        Constants.DECLARED.integerOf(rowCount()),
        out);
  }

  /** Returns the runs. */
  @Evaluate
  static Tensor gather(Tensor values, Tensor indices, long rowCount) {
    return Rows.gather(values, indices, rowCount);
  }
}
