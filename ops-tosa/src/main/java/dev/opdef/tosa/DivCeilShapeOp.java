package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.Sizes;

/** Divides the left shape by the right, rounding up. */
@Op(name = "div_ceil_shape")
@Describe(member = "input1", as = "The dividends.")
@Describe(member = "input2", as = "The divisors, in a shape of the same length.")
@UndefinedIf(UndefinedCases.SHAPE_DIVISION)
@Example(
    value =
        """
        %a = tosa.const_shape {values = dense<[8, 9]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %b = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.div_ceil_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>""",
    gives = "[4, 3]")
public interface DivCeilShapeOp extends BinaryShapeOp {
  @Override
  default long apply(long left, long right, Diagnostics out) {
    Sizes.requireDivision(left, right, out);
    return -Math.floorDiv(-left, right);
  }
}
