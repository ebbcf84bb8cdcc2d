package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.IndexShapes;
import dev.opdef.tosa.spirv.rule.Elements;

/** Copies a tensor with some rows replaced. */
@Op(name = "Scatter", opcode = 62)
@Group("Gather, scatter and resize")
@Where(
    members = {"values_in", "input", "values_out"},
    elementType = Elements.AnyNumeric.class,
    rank = 3)
@AllElementTypesMatch({"values_in", "input", "values_out"})
@AllTypesMatch({"values_in", "values_out"})
@EvaluatedAs(dev.opdef.tosa.ScatterOp.class)
@Obeys(IndexShapes.SCATTERING)
@UndefinedIf(UndefinedCases.INDEX)
@UndefinedIf(UndefinedCases.REPEATED_INDEX)
@Example(
    value =
        """
        %y = spirv.Tosa.Scatter %rows, %indices, %new : !spirv.arm.tensor<1x3x2xi8>,
            !spirv.arm.tensor<1x1xi32>, !spirv.arm.tensor<1x1x2xi8>
            -> !spirv.arm.tensor<1x3x2xi8>""",
    given = {"[[[1, 2], [3, 4], [5, 6]]]", "[[1]]", "[[[8, 9]]]"},
    gives = "[[[1, 2], [8, 9], [5, 6]]]")
public interface ScatterOp extends TensorInstruction {
  /**
   * The rows to start from, {@code [N, K, C]}: {@code K} rows of {@code C} elements in each batch.
   */
  @Operand
  Value<ArmTensorType> valuesIn();

  /** The number of the row that each new one replaces, {@code [N, W]}. */
  @Operand
  @HasRank(2)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> indices();

  /** The new rows, {@code [N, W, C]}. */
  @Operand
  Value<ArmTensorType> input();

  /**
   * The rows of {@code values_in}, {@code [N, K, C]}, in which row {@code indices[n, w]} is {@code
   * input[n, w]}.
   */
  @Override
  @Result(name = "values_out")
  Value<ArmTensorType> output();

  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.scatter(
        valuesIn().type().shape(), indices().type().shape(), input().type().shape(), out);
  }
}
