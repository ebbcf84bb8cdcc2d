package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Divides one by the square root of each element. */
@Op(name = "Rsqrt", opcode = 42)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.RsqrtOp.class)
@Describe(
    member = "input1",
    as = "The numbers. A zero gives the infinity of its sign, and a negative number NaN.")
@Example(
    value = "%y = spirv.Tosa.Rsqrt %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[4.0, 0.0, -1.0]",
    gives = "[0.5, inf, nan]")
public interface RsqrtOp extends UnaryOp {}
