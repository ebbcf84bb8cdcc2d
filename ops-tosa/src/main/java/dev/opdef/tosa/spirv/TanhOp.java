package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Takes the hyperbolic tangent of each element. */
@Op(name = "Tanh", opcode = 13)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.TanhOp.class)
@Example(
    value = "%y = spirv.Tosa.Tanh %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[0.0, 1.0, -inf]",
    gives = "[0.0, 0.7616, -1.0]")
public interface TanhOp extends ActivationOp {}
