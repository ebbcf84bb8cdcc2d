package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Is true where the left element is above the right one. */
@Op(name = "Greater", opcode = 46)
@Example(
    """
    %y = spirv.Tosa.Greater %a, %b : !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<1x3xf32>
        -> !spirv.arm.tensor<2x3xi1>""")
public interface GreaterOp extends ComparisonOp {}
