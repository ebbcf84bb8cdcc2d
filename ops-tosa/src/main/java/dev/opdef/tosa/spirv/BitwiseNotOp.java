package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Flips every bit of each element. */
@Op(name = "BitwiseNot", opcode = 32)
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@EvaluatedAs(dev.opdef.tosa.BitwiseNotOp.class)
@Example(
    value = "%y = spirv.Tosa.BitwiseNot %x : !spirv.arm.tensor<3xi8> -> !spirv.arm.tensor<3xi8>",
    given = "[0, 5, -128]",
    gives = "[-1, -6, 127]")
public interface BitwiseNotOp extends UnaryOp {}
