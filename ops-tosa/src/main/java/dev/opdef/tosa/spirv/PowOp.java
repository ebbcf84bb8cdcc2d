package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Raises each left element to the power of the right one. */
@Op(name = "Pow", opcode = 28)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example(
    """
    %y = spirv.Tosa.Pow %a, %b : !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<1x3xf32>
        -> !spirv.arm.tensor<2x3xf32>""")
public interface PowOp extends BinaryOp {}
