package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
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
@EvaluatedAs(dev.opdef.tosa.BitwiseAndOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.BitwiseAnd %a, %b : !spirv.arm.tensor<2x2xi8>,
            !spirv.arm.tensor<1x2xi8> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[12, -1], [5, 6]]", "[[10, 3]]"},
    gives = "[[8, 3], [0, 2]]")
public interface BitwiseAndOp extends BinaryOp {}
