package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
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
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * Looks each element up in a table. An 8-bit element picks one of 256 entries; a 16-bit one
 * interpolates between two of 513, giving 7 fractional bits.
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
  /** The positions to look up. */
  @Operand
  @SupportedRank
  @HasElementType(Elements.Narrow.class)
  Value<ArmTensorType> input1();

  /** The entries, from that of the most negative input on. */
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
