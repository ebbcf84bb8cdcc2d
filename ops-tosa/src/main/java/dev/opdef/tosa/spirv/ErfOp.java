package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Applies Gauss's error function, which rises from -1 to 1, to each element. */
@Op(name = "Erf", opcode = 11)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.ErfOp.class)
@Example(
    value = "%y = spirv.Tosa.Erf %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[0.0, 1.0, -inf]",
    gives = "[0.0, 0.8427, -1.0]")
public interface ErfOp extends ActivationOp {}
