package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Is true where every element along an axis is. */
@Op(name = "ReduceAll", opcode = 48)
@Where(is = SupportedRank.class, elementType = Elements.Bool.class)
@Example(
    """
    %y = spirv.Tosa.ReduceAll axis = 1, %x : !spirv.arm.tensor<2x3xi1>
        -> !spirv.arm.tensor<2x1xi1>""")
public interface ReduceAllOp extends ReductionOp {}
