package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Divides one by the square root of each element. */
@Op(name = "Rsqrt", opcode = 42)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example("%y = spirv.Tosa.Rsqrt %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>")
public interface RsqrtOp extends UnaryOp {}
