package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Rounds each element down to a whole number. */
@Op(name = "Floor", opcode = 37)
@Where(is = SupportedRank.class, elementType = Elements.Real.class)
@EvaluatedAs(dev.opdef.tosa.FloorOp.class)
@Example(
    value = "%y = spirv.Tosa.Floor %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xf32>",
    given = "[1.75, -1.25, 0.5]",
    gives = "[1.0, -2.0, 0.0]")
public interface FloorOp extends UnaryOp {}
