package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Drops the sign of each element. */
@Op(name = "Abs", opcode = 31)
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@Example("%y = spirv.Tosa.Abs %x : !spirv.arm.tensor<4xi32> -> !spirv.arm.tensor<4xi32>")
public interface AbsOp extends UnaryOp {}
