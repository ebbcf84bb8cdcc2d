package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Flips every bit of each element. */
@Op(name = "BitwiseNot", opcode = 32)
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@Example("%y = spirv.Tosa.BitwiseNot %x : !spirv.arm.tensor<4xi8> -> !spirv.arm.tensor<4xi8>")
public interface BitwiseNotOp extends UnaryOp {}
