package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Is true where every element along an axis is. */
@Op(name = "ReduceAll", opcode = 48)
@Where(is = SupportedRank.class, elementType = Elements.Bool.class)
@EvaluatedAs(dev.opdef.tosa.ReduceAllOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.ReduceAll axis = 1, %x : !spirv.arm.tensor<2x2xi1>
            -> !spirv.arm.tensor<2x1xi1>""",
    given = "[[true, true], [true, false]]",
    gives = "[[true], [false]]")
public interface ReduceAllOp extends ReductionOp {}
