package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Multiplies the elements along an axis. */
@Op(name = "ReduceProduct", opcode = 52)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example(
    """
    %y = spirv.Tosa.ReduceProduct axis = 1, %x : !spirv.arm.tensor<2x3xf32>
        -> !spirv.arm.tensor<2x1xf32>""")
public interface ReduceProductOp extends ReductionOp {}
