package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Keeps the bits that are set in both elements. */
@Op(name = "BitwiseAnd", opcode = 16)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@Example(
    """
    %y = spirv.Tosa.BitwiseAnd %a, %b : !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<1x3xi8>
        -> !spirv.arm.tensor<2x3xi8>""")
public interface BitwiseAndOp extends BinaryOp {}
