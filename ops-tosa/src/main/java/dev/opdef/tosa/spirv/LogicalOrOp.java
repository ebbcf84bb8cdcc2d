package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Is true where at least one of two tensors is. */
@Op(name = "LogicalOr", opcode = 23)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Bool.class)
@EvaluatedAs(dev.opdef.tosa.LogicalOrOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.LogicalOr %a, %b : !spirv.arm.tensor<2x2xi1>,
            !spirv.arm.tensor<1x2xi1> -> !spirv.arm.tensor<2x2xi1>""",
    given = {"[[true, true], [false, false]]", "[[true, false]]"},
    gives = "[[true, true], [true, false]]")
public interface LogicalOrOp extends BinaryOp {}
