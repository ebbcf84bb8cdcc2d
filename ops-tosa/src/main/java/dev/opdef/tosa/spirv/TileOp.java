package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** Repeats a tensor along each dimension. */
@Op(name = "Tile", opcode = 59)
@EvaluatedAs(dev.opdef.tosa.TileOp.class)
@BinaryRule(
    value = "the multiples must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Describe(member = "input1", as = "The tensor to repeat.")
@Describe(
    member = "output",
    as = "The copies. Its dimension `i` has the size `input1_i * multiples[i]`.")
@Example(
    value =
        """
        %y = spirv.Tosa.Tile %x, %multiples : !spirv.arm.tensor<1x2xi8>,
            !spirv.arm.tensor<2xi32> -> !spirv.arm.tensor<2x4xi8>""",
    given = {"[[1, 2]]", "[2, 2]"},
    gives = "[[1, 2, 1, 2], [1, 2, 1, 2]]")
public interface TileOp extends LayoutOp {
  /** How many copies stand along each dimension of {@code input1}, each at least 1. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> multiples();

  @Override
  default Shape outputShape(Diagnostics out) {
    long[] multiples = Operands.numbers(multiples(), input1().type().rank());
    Sizes.requireAtLeast("multiples", multiples, 1, out);
    return LayoutShapes.tile(input1().type().shape(), multiples, out);
  }
}
