package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.spirv.rule.TensorList;
import java.util.List;

/** Reorders the dimensions of a tensor. */
@Op(name = "Transpose", opcode = 60)
@Order("perms")
@Format("`perms` `=` $perms `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.TransposeOp.class)
@Describe(
    member = "output",
    as =
        "The transposed tensor. Its dimension `i` has the size of dimension"
            + " `perms[i]` of `input1`.")
@Example(
    value =
        """
        %y = spirv.Tosa.Transpose perms = [1, 0], %x : !spirv.arm.tensor<2x3xi8>
            -> !spirv.arm.tensor<3x2xi8>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 4], [2, 5], [3, 6]]")
public interface TransposeOp extends LayoutOp {
  /**
   * For each dimension of the result, the dimension of {@code input1} that it is. Each number from
   * 0 to the rank - 1 stands once.
   */
  @Attr
  @TensorList
  List<Integer> perms();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.transpose(input1().type().shape(), Sizes.of(perms()), out);
  }
}
