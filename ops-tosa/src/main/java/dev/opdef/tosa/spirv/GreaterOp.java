package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Is true where the left element is above the right one.
 *
 * <p>A comparison with a NaN is false, and -0.0 equals 0.0.
 */
@Op(name = "Greater", opcode = 46)
@EvaluatedAs(dev.opdef.tosa.GreaterOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.Greater %a, %b : !spirv.arm.tensor<2x2xf32>,
            !spirv.arm.tensor<1x2xf32> -> !spirv.arm.tensor<2x2xi1>""",
    given = {"[[1.0, nan], [2.0, -0.0]]", "[[1.0, 0.0]]"},
    gives = "[[false, false], [true, false]]")
public interface GreaterOp extends ComparisonOp {}
