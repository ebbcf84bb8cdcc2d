package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Counts the zero bits above the highest one bit of each element. */
@Op(name = "Clz", opcode = 34)
@Where(is = SupportedRank.class, elementType = Elements.Int32.class)
@Example("%y = spirv.Tosa.Clz %x : !spirv.arm.tensor<4xi32> -> !spirv.arm.tensor<4xi32>")
public interface ClzOp extends UnaryOp {}
