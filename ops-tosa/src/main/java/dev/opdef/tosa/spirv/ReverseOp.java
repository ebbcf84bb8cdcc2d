package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.AxisShapes;

/** Turns the order of the elements along an axis around. */
@Op(name = "Reverse", opcode = 57)
@AllTypesMatch({"input1", "output"})
@Format("`axis` `=` $axis `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.ReverseOp.class)
@Describe(member = "output", as = "The reversed tensor, in the shape of `input1`.")
@Example(
    value =
        """
        %y = spirv.Tosa.Reverse axis = 1, %x : !spirv.arm.tensor<2x3xi8>
            -> !spirv.arm.tensor<2x3xi8>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[3, 2, 1], [6, 5, 4]]")
public interface ReverseOp extends AxisOp, LayoutOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.withAxis(input1().type().shape(), axis(), out);
  }
}
