package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Raises e to the power of each element. */
@Op(name = "Exp", opcode = 36)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.ExpOp.class)
@Describe(member = "input1", as = "The exponents. A power too great for the type is infinite.")
@Example(
    value = "%y = spirv.Tosa.Exp %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[0.0, 1.0, -inf]",
    gives = "[1.0, 2.718, 0.0]")
public interface ExpOp extends UnaryOp {}
