package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Picks the smaller of each pair of elements. */
@Op(name = "Minimum", opcode = 26)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@Format("`nan_mode` `=` $nan_mode `,` " + Formats.OPERANDS)
@Example(
    """
    %y = spirv.Tosa.Minimum nan_mode = <Propagate>, %a, %b : !spirv.arm.tensor<2x3xf32>,
        !spirv.arm.tensor<1x3xf32> -> !spirv.arm.tensor<2x3xf32>""")
public interface MinimumOp extends NanAwareOp, BinaryOp {}
