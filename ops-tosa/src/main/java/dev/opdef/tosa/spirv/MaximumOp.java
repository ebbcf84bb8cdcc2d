package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Picks the larger of each pair of elements. */
@Op(name = "Maximum", opcode = 25)
@Commutative
@Where(is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@Format("`nan_mode` `=` $nan_mode `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.MaximumOp.class)
@Describe(
    member = "output",
    as = "The greater elements, in the shape to which the inputs broadcast.")
@Example(
    value =
        """
        %y = spirv.Tosa.Maximum nan_mode = <Ignore>, %a, %b : !spirv.arm.tensor<2x2xf32>,
            !spirv.arm.tensor<1x2xf32> -> !spirv.arm.tensor<2x2xf32>""",
    given = {"[[1.0, nan], [5.0, -3.0]]", "[[2.0, -4.0]]"},
    gives = "[[2.0, -4.0], [5.0, -3.0]]")
public interface MaximumOp extends NanAwareOp, BinaryOp {}
