package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Keeps the bits in which two elements differ. */
@Op(name = "BitwiseXor", opcode = 18)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@EvaluatedAs(dev.opdef.tosa.BitwiseXorOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.BitwiseXor %a, %b : !spirv.arm.tensor<2x2xi8>,
            !spirv.arm.tensor<1x2xi8> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[12, -1], [5, 6]]", "[[10, 3]]"},
    gives = "[[6, -4], [15, 5]]")
public interface BitwiseXorOp extends BinaryOp {}
