package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.shape.Sizes;

/** Multiplies two shapes, number by number. */
@Op(name = "mul_shape")
@Example(
    value =
        """
        %a = tosa.const_shape {values = dense<[8, 9]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %b = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.mul_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>""",
    gives = "[16, 36]")
public interface MulShapeOp extends BinaryShapeOp {
  @Override
  default long apply(long left, long right, Diagnostics out) {
    return Sizes.multiply(left, right, out);
  }
}
