package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Reduction;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.rule.NanPolicy;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * Finds where along an axis the largest element lies. Of equal elements the first wins. The axis is
 * dropped, unless it is the only one.
 */
@Op(name = "ArgMax", opcode = 0)
@Group("Tensor operators")
@Where(members = "output", is = SupportedRank.class, elementType = Elements.Int32.class)
@Format("`axis` `=` $axis `,` `nan_mode` `=` $nan_mode `,` " + Formats.OPERANDS)
@Describe(
    member = "output",
    as =
        "The index along `axis` of each greatest element, in the shape of `input`"
            + " without that dimension. An input of rank 1 gives `[1]`.")
@Anchor("_{lowercase}")
@Example(
    value =
        """
        %y = spirv.Tosa.ArgMax axis = 1, nan_mode = <Propagate>, %x :
            !spirv.arm.tensor<2x3xf32> -> !spirv.arm.tensor<2xi32>""",
    given = "[[1.0, 5.0, 5.0], [2.0, 9.0, nan]]",
    gives = "[1, 2]")
public interface ArgMaxOp extends AxisOp, NanAwareOp, TensorInstruction {
  /** The tensor to search. */
  @Operand
  @SupportedRank
  @HasElementType(Elements.Activation.class)
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape rest = AxisShapes.argmax(input().type().shape(), axis(), out);
    return rest.rank() == 0 ? Shape.of(1) : rest;
  }

  @Override
  default Type outputElementType() {
    return IntegerType.I32;
  }

  /** A NaN that is not ignored counts as the greatest. */
  @Evaluate
  static Tensor argmax(
      Tensor input, @Of("axis") int axis, @Of("nan_mode") NanPolicy nans, @Of("output") Type type) {
    Tensor positions = new Reduction(input, axis).argmax(nans, type);
    return positions.rank() == 0 ? positions.reshape(Shape.of(1)) : positions;
  }
}
