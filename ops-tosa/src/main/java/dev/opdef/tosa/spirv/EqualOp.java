package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/**
 * Is true where two tensors hold the same number.
 *
 * <p>A comparison with a NaN is false, and -0.0 equals 0.0.
 */
@Op(name = "Equal", opcode = 45)
@Commutative
@EvaluatedAs(dev.opdef.tosa.EqualOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.Equal %a, %b : !spirv.arm.tensor<2x2xf32>, !spirv.arm.tensor<1x2xf32>
            -> !spirv.arm.tensor<2x2xi1>""",
    given = {"[[1.0, nan], [2.0, -0.0]]", "[[1.0, 0.0]]"},
    gives = "[[true, false], [false, true]]")
public interface EqualOp extends ComparisonOp {}
