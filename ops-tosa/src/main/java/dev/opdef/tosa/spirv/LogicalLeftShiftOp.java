package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Shifts the bits of each left element up by the right element, filling with zeros. */
@Op(name = "LogicalLeftShift", opcode = 21)
@Where(is = SupportedRank.class, elementType = Elements.Int.class)
@EvaluatedAs(dev.opdef.tosa.LogicalLeftShiftOp.class)
@Describe(member = "input1", as = "The integers to shift.")
@Describe(member = "input2", as = "The distances in bits, from 0 to the width of the type - 1.")
@Describe(
    member = "output",
    as = "The shifted integers, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.DISTANCE)
@Example(
    value =
        """
        %y = spirv.Tosa.LogicalLeftShift %a, %b : !spirv.arm.tensor<2x2xi8>,
            !spirv.arm.tensor<1x2xi8> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[1, 3], [2, -5]]", "[[7, 1]]"},
    gives = "[[-128, 6], [0, -10]]")
public interface LogicalLeftShiftOp extends BinaryOp {}
