package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;

/** Takes the greater of each pair of numbers in two shapes. */
@Op(name = "max_shape")
@Example(
    value =
        """
        %a = tosa.const_shape {values = dense<[8, 9]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %b = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.max_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>""",
    gives = "[8, 9]")
public interface MaxShapeOp extends BinaryShapeOp {
  @Override
  default long apply(long left, long right, Diagnostics out) {
    return Math.max(left, right);
  }
}
