package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Takes each right element from the left one. An integer difference must not overflow. */
@Op(name = "Sub", opcode = 29)
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@Example(
    """
    %y = spirv.Tosa.Sub %a, %b : !spirv.arm.tensor<2x3xi32>, !spirv.arm.tensor<1x3xi32>
        -> !spirv.arm.tensor<2x3xi32>""")
public interface SubOp extends BinaryOp {}
