package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Rounds each element up to a whole number. */
@Op(name = "Ceil", opcode = 33)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example("%y = spirv.Tosa.Ceil %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>")
public interface CeilOp extends UnaryOp {}
