package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Adds two tensors. An integer sum must not overflow. */
@Op(name = "Add", opcode = 14)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@Example(
    """
    %y = spirv.Tosa.Add %a, %b : !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<1x3xf32>
        -> !spirv.arm.tensor<2x3xf32>""")
public interface AddOp extends BinaryOp {}
