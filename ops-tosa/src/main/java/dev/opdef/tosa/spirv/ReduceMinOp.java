package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Finds the smallest element along an axis. */
@Op(name = "ReduceMin", opcode = 51)
@Where(is = SupportedRank.class, elementType = Elements.Numeric.class)
@Format("`axis` `=` $axis `,` `nan_mode` `=` $nan_mode `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.ReduceMinOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.ReduceMin axis = 1, nan_mode = <Ignore>, %x :
            !spirv.arm.tensor<2x2xf32> -> !spirv.arm.tensor<2x1xf32>""",
    given = "[[1.0, 3.0], [nan, 2.0]]",
    gives = "[[1.0], [2.0]]")
public interface ReduceMinOp extends AxisOp, NanAwareOp, ReductionOp {}
