package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Maps each element x to 1 / (1 + exp(-x)), which lies between 0 and 1. */
@Op(name = "Sigmoid", opcode = 12)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.SigmoidOp.class)
@Example(
    value = "%y = spirv.Tosa.Sigmoid %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[0.0, 1.0, inf]",
    gives = "[0.5, 0.7311, 1.0]")
public interface SigmoidOp extends ActivationOp {}
