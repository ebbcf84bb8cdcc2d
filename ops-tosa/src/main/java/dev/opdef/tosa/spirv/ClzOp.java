package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Counts the zero bits above the highest one bit of each element. */
@Op(name = "Clz", opcode = 34)
@Where(is = SupportedRank.class, elementType = Elements.Int32.class)
@EvaluatedAs(dev.opdef.tosa.ClzOp.class)
@Describe(member = "input1", as = "The integers. Zero gives the width of the type.")
@Example(
    value = "%y = spirv.Tosa.Clz %x : !spirv.arm.tensor<3xi32> -> !spirv.arm.tensor<3xi32>",
    given = "[0, 1, -1]",
    gives = "[32, 31, 0]")
public interface ClzOp extends UnaryOp {}
