package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Takes each right element from the left one. */
@Op(name = "Sub", opcode = 29)
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@EvaluatedAs(dev.opdef.tosa.SubOp.class)
@Describe(member = "input1", as = "The numbers to subtract from.")
@Describe(member = "input2", as = "The numbers to subtract.")
@Describe(member = "output", as = "The differences, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.OVERFLOW)
@Example(
    value =
        """
        %y = spirv.Tosa.Sub %a, %b : !spirv.arm.tensor<2x2xi32>, !spirv.arm.tensor<1x2xi32>
            -> !spirv.arm.tensor<2x2xi32>""",
    given = {"[[5, 2], [0, -4]]", "[[1, 3]]"},
    gives = "[[4, -1], [-1, -7]]")
public interface SubOp extends BinaryOp {}
