package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Divides one by each element. */
@Op(name = "Reciprocal", opcode = 41)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example("%y = spirv.Tosa.Reciprocal %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>")
public interface ReciprocalOp extends UnaryOp {}
