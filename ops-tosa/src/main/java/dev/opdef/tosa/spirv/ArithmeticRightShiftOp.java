package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Shifts the bits of each left element down by the right element, keeping the sign. */
@Op(name = "ArithmeticRightShift", opcode = 15)
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@Order("round")
@Format("`round` `=` $round `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.ArithmeticRightShiftOp.class)
@Describe(member = "input1", as = "The integers to shift.")
@Describe(member = "input2", as = "The distances in bits, from 0 to the width of the type - 1.")
@Describe(
    member = "output",
    as = "The shifted integers, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.DISTANCE)
@Example(
    value =
        """
        %y = spirv.Tosa.ArithmeticRightShift round = true, %a, %b :
            !spirv.arm.tensor<2x2xi16>, !spirv.arm.tensor<1x2xi16>
            -> !spirv.arm.tensor<2x2xi16>""",
    given = {"[[5, -5], [4, -7]]", "[[1, 2]]"},
    gives = "[[3, -1], [2, -2]]")
public interface ArithmeticRightShiftOp extends BinaryOp {
  /** Whether to add the last bit that is shifted out, which rounds to the nearest, halves up. */
  @Attr
  boolean round();
}
