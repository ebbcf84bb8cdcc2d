package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Is true where both tensors are. */
@Op(name = "LogicalAnd", opcode = 20)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Bool.class)
@Example(
    """
    %y = spirv.Tosa.LogicalAnd %a, %b : !spirv.arm.tensor<2x3xi1>, !spirv.arm.tensor<1x3xi1>
        -> !spirv.arm.tensor<2x3xi1>""")
public interface LogicalAndOp extends BinaryOp {}
