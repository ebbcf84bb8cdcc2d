package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Raises e to the power of each element. */
@Op(name = "Exp", opcode = 36)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example("%y = spirv.Tosa.Exp %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>")
public interface ExpOp extends UnaryOp {}
