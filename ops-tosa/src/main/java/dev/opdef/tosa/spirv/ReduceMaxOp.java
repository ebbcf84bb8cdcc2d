package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Finds the largest element along an axis. */
@Op(name = "ReduceMax", opcode = 50)
@Where(is = SupportedRank.class, elementType = Elements.Numeric.class)
@Format("`axis` `=` $axis `,` `nan_mode` `=` $nan_mode `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.ReduceMaxOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.ReduceMax axis = 1, nan_mode = <Propagate>, %x :
            !spirv.arm.tensor<2x2xf32> -> !spirv.arm.tensor<2x1xf32>""",
    given = "[[1.0, 3.0], [nan, 2.0]]",
    gives = "[[3.0], [nan]]")
public interface ReduceMaxOp extends AxisOp, NanAwareOp, ReductionOp {}
