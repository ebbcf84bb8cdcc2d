package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Is true where some element along an axis is. */
@Op(name = "ReduceAny", opcode = 49)
@Where(is = SupportedRank.class, elementType = Elements.Bool.class)
@EvaluatedAs(dev.opdef.tosa.ReduceAnyOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.ReduceAny axis = 1, %x : !spirv.arm.tensor<2x2xi1>
            -> !spirv.arm.tensor<2x1xi1>""",
    given = "[[false, false], [true, false]]",
    gives = "[[false], [true]]")
public interface ReduceAnyOp extends ReductionOp {}
