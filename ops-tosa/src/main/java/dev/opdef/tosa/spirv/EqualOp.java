package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/** Is true where two tensors hold the same number. */
@Op(name = "Equal", opcode = 45)
@Commutative
@Example(
    """
    %y = spirv.Tosa.Equal %a, %b : !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<1x3xf32>
        -> !spirv.arm.tensor<2x3xi1>""")
public interface EqualOp extends ComparisonOp {}
