package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Keeps the bits that are set in either element. */
@Op(name = "BitwiseOr", opcode = 17)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@EvaluatedAs(dev.opdef.tosa.BitwiseOrOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.BitwiseOr %a, %b : !spirv.arm.tensor<2x2xi8>,
            !spirv.arm.tensor<1x2xi8> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[12, -1], [5, 6]]", "[[10, 3]]"},
    gives = "[[14, -1], [15, 7]]")
public interface BitwiseOrOp extends BinaryOp {}
