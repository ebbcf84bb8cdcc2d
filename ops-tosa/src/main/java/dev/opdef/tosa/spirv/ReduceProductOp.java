package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Multiplies the elements along an axis. */
@Op(name = "ReduceProduct", opcode = 52)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.ReduceProductOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.ReduceProduct axis = 1, %x : !spirv.arm.tensor<2x2xf32>
            -> !spirv.arm.tensor<2x1xf32>""",
    given = "[[2.0, 3.0], [-0.5, 8.0]]",
    gives = "[[6.0], [-4.0]]")
public interface ReduceProductOp extends ReductionOp {}
