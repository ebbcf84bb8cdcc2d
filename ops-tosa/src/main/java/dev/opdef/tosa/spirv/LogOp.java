package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Takes the natural logarithm of each element. */
@Op(name = "Log", opcode = 38)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.LogOp.class)
@Describe(
    member = "input1",
    as = "The numbers. Zero gives minus infinity, and a negative number NaN.")
@Example(
    value = "%y = spirv.Tosa.Log %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[1.0, 10.0, 0.0]",
    gives = "[0.0, 2.303, -inf]")
public interface LogOp extends UnaryOp {}
