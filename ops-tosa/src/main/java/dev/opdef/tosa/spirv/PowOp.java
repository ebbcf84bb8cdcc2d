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

/** Raises each left element to the power of the right one. */
@Op(name = "Pow", opcode = 28)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.PowOp.class)
@Describe(member = "input1", as = "The bases.")
@Describe(member = "input2", as = "The exponents.")
@Describe(member = "output", as = "The powers, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.POWER)
@Example(
    value =
        """
        %y = spirv.Tosa.Pow %a, %b : !spirv.arm.tensor<2x2xf32>, !spirv.arm.tensor<1x2xf32>
            -> !spirv.arm.tensor<2x2xf32>""",
    given = {"[[2.0, 9.0], [0.5, 0.0]]", "[[3.0, 0.5]]"},
    gives = "[[8.0, 3.0], [0.125, 0.0]]")
public interface PowOp extends BinaryOp {}
