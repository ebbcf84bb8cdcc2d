package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Shifts the bits of each left element down by the right element, filling with zeros. */
@Op(name = "LogicalRightShift", opcode = 22)
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@Example(
    """
    %y = spirv.Tosa.LogicalRightShift %a, %b : !spirv.arm.tensor<2x3xi32>,
        !spirv.arm.tensor<1x3xi32> -> !spirv.arm.tensor<2x3xi32>""")
public interface LogicalRightShiftOp extends BinaryOp {}
