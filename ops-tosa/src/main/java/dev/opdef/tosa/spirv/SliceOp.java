package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** Cuts a box out of a tensor. */
@Op(name = "Slice", opcode = 58)
@BinaryRule(
    value = "the start and the size must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Describe(member = "input1", as = "The tensor to cut from.")
@Describe(member = "output", as = "The box, with the sizes in `size`.")
@Obeys(LayoutShapes.SLICE_WITHIN)
@Example(
    value =
        """
        %y = spirv.Tosa.Slice %x, %start, %size : !spirv.arm.tensor<2x3xi8>,
            !spirv.arm.tensor<2xi32>, !spirv.arm.tensor<2xi32> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[1, 2, 3], [4, 5, 6]]", "[0, 1]", "[2, 2]"},
    gives = "[[2, 3], [5, 6]]")
public interface SliceOp extends LayoutOp {
  /** The index at which the box begins, for each dimension of {@code input1}. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> start();

  /** The size of the box in each dimension. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> size();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape input = input1().type().shape();
    long[] start = Operands.numbers(start(), input.rank());
    long[] size = Operands.numbers(size(), input.rank());
    Shape box = LayoutShapes.slice(input, start, size, out);
    LayoutShapes.requireSliceWithin(input, start, size, out);
    return box;
  }

  /** A box that does not lie within the input is undefined. */
  @Evaluate
  static Tensor slice(Tensor input, long[] start, long[] size) {
    Conditions.require(out -> Sizes.requireAtLeast("size", size, 1, out));
    return Layouts.slice(input, start, size);
  }
}
