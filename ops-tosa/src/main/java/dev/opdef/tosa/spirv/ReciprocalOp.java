package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Divides one by each element. */
@Op(name = "Reciprocal", opcode = 41)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.ReciprocalOp.class)
@Describe(member = "input1", as = "The divisors. A zero gives the infinity of its sign.")
@Example(
    value = "%y = spirv.Tosa.Reciprocal %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[4.0, -0.5, 0.0]",
    gives = "[0.25, -2.0, inf]")
public interface ReciprocalOp extends UnaryOp {}
