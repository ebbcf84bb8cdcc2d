package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Parameterized;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * Looks each integer up in a table.
 *
 * <p>This is how a quantized network computes functions such as the sigmoid.
 */
@Op(name = "Table", opcode = 30)
@Group("Elementwise binary operators")
@Where(members = "output", is = SupportedRank.class, elementType = Elements.Int.class)
@AllElementTypesMatch({"input1", "table"})
@Combination(input = Elements.Int8OfAnySign.class, output = I8.class)
@Combination(input = Elements.Int16OfAnySign.class, output = I32.class)
@EvaluatedAs(dev.opdef.tosa.TableOp.class)
@BinaryRule(
    value = "the table must come from a constant",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Describe(
    member = "output",
    as =
        "What is found, in the shape of `input1`: `i8` for 8-bit inputs, and `i32`"
            + " for 16-bit ones.")
@Obeys(value = Parameterized.LOOK_UP, section = "Meaning")
@UndefinedIf(UndefinedCases.TABLE_STEP)
@Obeys(ElementwiseShapes.TABLE)
@Example(
    """
    %y = spirv.Tosa.Table %x, %table : !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<256xi8>
        -> !spirv.arm.tensor<2x3xi8>""")
@Example(
    value =
        """
        %table = spirv.Tosa.Tile %four, %times : !spirv.arm.tensor<4xi8>,
            !spirv.arm.tensor<1xi32> -> !spirv.arm.tensor<256xi8>
        %y = spirv.Tosa.Table %x, %table : !spirv.arm.tensor<3xi8>, !spirv.arm.tensor<256xi8>
            -> !spirv.arm.tensor<3xi8>""",
    given = {"[10, 20, 30, 40]", "[64]", "[-128, 1, 127]"},
    gives = "[10, 20, 40]")
public interface TableOp extends TensorInstruction {
  /** The integers to look up, of 8 or 16 bits. */
  @Operand
  @SupportedRank
  @HasElementType(Elements.Narrow.class)
  Value<ArmTensorType> input1();

  /** The entries, in the element type of {@code input1}, from that for the least input up. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Narrow.class)
  Value<ArmTensorType> table();

  @Override
  default Shape outputShape(Diagnostics out) {
    ElementwiseShapes.requireTable(table().type().shape(), inputWidth(), out);
    return input1().type().shape();
  }

  @Override
  default Type outputElementType() {
    return inputWidth() == Byte.SIZE ? IntegerType.I8 : IntegerType.I32;
  }

  private int inputWidth() {
    return ((IntegerType) input1().type().elementType()).width();
  }
}
