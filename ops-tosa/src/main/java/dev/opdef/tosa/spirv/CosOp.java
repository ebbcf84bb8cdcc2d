package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Takes the cosine of each element, an angle in radians. */
@Op(name = "Cos", opcode = 35)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.CosOp.class)
@Describe(member = "input1", as = "The angles, in radians. An infinity gives NaN.")
@Example(
    value = "%y = spirv.Tosa.Cos %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[0.0, 1.0, inf]",
    gives = "[1.0, 0.5403, nan]")
public interface CosOp extends UnaryOp {}
