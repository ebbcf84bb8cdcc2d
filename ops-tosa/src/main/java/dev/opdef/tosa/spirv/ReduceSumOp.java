package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Adds up the elements along an axis. */
@Op(name = "ReduceSum", opcode = 53)
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@EvaluatedAs(dev.opdef.tosa.ReduceSumOp.class)
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
@Example(
    value =
        """
        %y = spirv.Tosa.ReduceSum axis = 1, %x : !spirv.arm.tensor<2x2xi32>
            -> !spirv.arm.tensor<2x1xi32>""",
    given = "[[1, 2], [30, -4]]",
    gives = "[[3], [26]]")
public interface ReduceSumOp extends ReductionOp {}
