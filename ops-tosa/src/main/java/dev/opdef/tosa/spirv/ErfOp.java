package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Applies Gauss's error function, which rises from -1 to 1, to each element. */
@Op(name = "Erf", opcode = 11)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@Example("%y = spirv.Tosa.Erf %x : !spirv.arm.tensor<4xf32> -> !spirv.arm.tensor<4xf32>")
public interface ErfOp extends ActivationOp {}
