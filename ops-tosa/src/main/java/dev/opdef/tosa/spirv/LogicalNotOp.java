package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Is true where a tensor is false. */
@Op(name = "LogicalNot", opcode = 39)
@Where(is = SupportedRank.class, elementType = Elements.Bool.class)
@EvaluatedAs(dev.opdef.tosa.LogicalNotOp.class)
@Example(
    value = "%y = spirv.Tosa.LogicalNot %x : !spirv.arm.tensor<3xi1> -> !spirv.arm.tensor<3xi1>",
    given = "[true, false, true]",
    gives = "[false, true, false]")
public interface LogicalNotOp extends UnaryOp {}
