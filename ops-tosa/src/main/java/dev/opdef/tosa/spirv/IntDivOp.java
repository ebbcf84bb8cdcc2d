package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Divides integers, rounding towards zero. */
@Op(name = "IntDiv", opcode = 19)
@Where(is = SupportedRank.class, elementType = Elements.Int32.class)
@EvaluatedAs(dev.opdef.tosa.IntDivOp.class)
@Describe(member = "input1", as = "The dividends.")
@Describe(member = "input2", as = "The divisors.")
@Describe(member = "output", as = "The quotients, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.DIVISION)
@Anchor("_{lowercase}")
@Example(
    value =
        """
        %y = spirv.Tosa.IntDiv %a, %b : !spirv.arm.tensor<2x2xi32>, !spirv.arm.tensor<1x2xi32>
            -> !spirv.arm.tensor<2x2xi32>""",
    given = {"[[7, 7], [-7, -7]]", "[[2, -2]]"},
    gives = "[[3, -3], [-3, 3]]")
public interface IntDivOp extends BinaryOp {}
