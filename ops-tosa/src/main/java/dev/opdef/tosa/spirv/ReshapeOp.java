package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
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

/** Gives the same elements, in the same order, another shape. */
@Op(name = "Reshape", opcode = 56)
@BinaryRule(
    value = "the shape must come from a constant",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Describe(member = "output", as = "The same elements, with the sizes in `shape`.")
@Example(
    value =
        """
        %y = spirv.Tosa.Reshape %x, %shape : !spirv.arm.tensor<2x3xi8>,
            !spirv.arm.tensor<2xi32> -> !spirv.arm.tensor<3x2xi8>""",
    given = {"[[1, 2, 3], [4, 5, 6]]", "[3, 2]"},
    gives = "[[1, 2], [3, 4], [5, 6]]")
@Example(
    caption = "The shape as a constant, as a binary needs it.",
    value =
        """
        %shape = spirv.Constant dense<[1, 4]> : !spirv.arm.tensor<2xi32>
        %y = spirv.Tosa.Reshape %x, %shape : !spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2xi32>
            -> !spirv.arm.tensor<1x4xi8>""",
    given = "[[1, 2], [3, 4]]",
    gives = "[[1, 2, 3, 4]]")
public interface ReshapeOp extends LayoutOp {
  /** One size for each dimension of the result, each at least 1. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  Value<ArmTensorType> shape();

  @Override
  default Shape outputShape(Diagnostics out) {
    long[] sizes = Operands.numbers(shape(), resultCount() == 0 ? 1 : output().type().rank());
    Sizes.requireAtLeast("shape", sizes, 1, out);
    return LayoutShapes.reshape(input1().type().shape(), sizes, out);
  }

  /** {@code output} has as many elements as {@code input1}. */
  @Verify
  default void keepsElements(Diagnostics out) {
    LayoutShapes.reshape(input1().type().shape(), output().type().shape().toArray(), out);
  }

  /** Sizes that do not hold just these elements are undefined. */
  @Evaluate
  static Tensor reshape(Tensor input, long[] shape) {
    Conditions.require(out -> Sizes.requireAtLeast("shape", shape, 1, out));
    return Layouts.reshape(input, shape);
  }
}
