package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Takes the cosine of each element, an angle in radians. */
@Op(name = "Cos", opcode = 35)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example("%y = spirv.Tosa.Cos %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>")
public interface CosOp extends UnaryOp {}
