package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Drops the sign of each element. */
@Op(name = "Abs", opcode = 31)
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@EvaluatedAs(dev.opdef.tosa.AbsOp.class)
@UndefinedIf(UndefinedCases.OVERFLOW)
@Example(
    value = "%y = spirv.Tosa.Abs %x : !spirv.arm.tensor<3xi32> -> !spirv.arm.tensor<3xi32>",
    given = "[-7, 0, 3]",
    gives = "[7, 0, 3]")
public interface AbsOp extends UnaryOp {}
