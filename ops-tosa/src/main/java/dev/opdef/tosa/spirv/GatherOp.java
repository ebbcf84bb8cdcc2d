package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.IndexShapes;
import dev.opdef.tosa.spirv.rule.Elements;

/** Reads one row for each index. */
@Op(name = "Gather", opcode = 61)
@Group("Gather, scatter and resize")
@Where(
    members = {"values", "output"},
    elementType = Elements.AnyNumeric.class,
    rank = 3)
@AllElementTypesMatch({"values", "output"})
@EvaluatedAs(dev.opdef.tosa.GatherOp.class)
@Describe(
    member = "output",
    as = "The rows that are read, `[N, W, C]`: `output[n, w]` is `values[n, indices[n," + " w]]`.")
@UndefinedIf(UndefinedCases.INDEX)
@Example(
    value =
        """
        %y = spirv.Tosa.Gather %rows, %indices : !spirv.arm.tensor<1x3x2xi8>,
            !spirv.arm.tensor<1x2xi32> -> !spirv.arm.tensor<1x2x2xi8>""",
    given = {"[[[1, 2], [3, 4], [5, 6]]]", "[[2, 0]]"},
    gives = "[[[5, 6], [1, 2]]]")
public interface GatherOp extends TensorInstruction {
  /**
   * The rows to read from, {@code [N, K, C]}: {@code K} rows of {@code C} elements in each batch.
   */
  @Operand
  Value<ArmTensorType> values();

  /** The number of each row to read, {@code [N, W]}. */
  @Operand
  @HasRank(2)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> indices();

  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.gather(values().type().shape(), indices().type().shape(), 1, out);
  }
}
