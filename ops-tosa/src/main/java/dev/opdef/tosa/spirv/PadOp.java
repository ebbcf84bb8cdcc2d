package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** Surrounds a tensor with a value. */
@Op(name = "Pad", opcode = 55)
@AllElementTypesMatch({"input1", "pad_const"})
@EvaluatedAs(dev.opdef.tosa.PadOp.class)
@BinaryRule(
    value = "the padding and its value must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Describe(member = "input1", as = "The tensor to surround.")
@Describe(
    member = "output",
    as = "The padded tensor. Its dimension `i` has the size `before_i + input1_i +" + " after_i`.")
@Example(
    value =
        """
        %y = spirv.Tosa.Pad %x, %padding, %value : !spirv.arm.tensor<1x2xi8>,
            !spirv.arm.tensor<4xi32>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x3xi8>""",
    given = {"[[1, 2]]", "[0, 1, 1, 0]", "[9]"},
    gives = "[[9, 1, 2], [9, 9, 9]]")
public interface PadOp extends LayoutOp {
  /**
   * {@code [before_0, after_0, before_1, after_1, ...]}: how many elements go around each dimension
   * of {@code input1}, each at least 0.
   */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> padding();

  /** The value of the new elements. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Any.class)
  @ElementCount(1)
  Value<ArmTensorType> padConst();

  @Override
  default Shape outputShape(Diagnostics out) {
    long[] padding = Operands.numbers(padding(), 2 * input1().type().rank());
    Sizes.requireAtLeast("padding", padding, 0, out);
    return LayoutShapes.pad(input1().type().shape(), padding, out);
  }
}
