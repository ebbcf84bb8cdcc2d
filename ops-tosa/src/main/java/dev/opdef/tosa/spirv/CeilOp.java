package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Rounds each element up to a whole number. */
@Op(name = "Ceil", opcode = 33)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.CeilOp.class)
@Example(
    value = "%y = spirv.Tosa.Ceil %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[1.25, -1.75, -0.5]",
    gives = "[2.0, -1.0, -0.0]")
public interface CeilOp extends UnaryOp {}
