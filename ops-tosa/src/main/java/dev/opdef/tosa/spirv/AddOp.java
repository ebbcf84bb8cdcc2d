package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Adds two tensors. */
@Op(name = "Add", opcode = 14)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@EvaluatedAs(dev.opdef.tosa.AddOp.class)
@Describe(member = "output", as = "The sums, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.OVERFLOW)
@Example(
    value =
        """
        %y = spirv.Tosa.Add %a, %b : !spirv.arm.tensor<2x2xf32>, !spirv.arm.tensor<1x2xf32>
            -> !spirv.arm.tensor<2x2xf32>""",
    given = {"[[1.0, 2.0], [3.0, 4.0]]", "[[0.5, -2.5]]"},
    gives = "[[1.5, -0.5], [3.5, 1.5]]")
public interface AddOp extends BinaryOp {}
