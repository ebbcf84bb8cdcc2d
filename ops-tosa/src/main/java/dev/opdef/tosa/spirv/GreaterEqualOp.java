package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Is true where the left element is at least the right one. */
@Op(name = "GreaterEqual", opcode = 47)
@Example(
    """
    %y = spirv.Tosa.GreaterEqual %a, %b : !spirv.arm.tensor<2x3xf32>,
        !spirv.arm.tensor<1x3xf32> -> !spirv.arm.tensor<2x3xi1>""")
public interface GreaterEqualOp extends ComparisonOp {}
