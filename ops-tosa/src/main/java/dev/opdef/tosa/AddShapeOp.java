package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.shape.Sizes;

/** Adds two shapes. */
@Op(name = "add_shape")
@Example(
    value =
        """
        %a = tosa.const_shape {values = dense<[8, 9]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %b = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>""",
    gives = "[10, 13]")
public interface AddShapeOp extends BinaryShapeOp {
  @Override
  default long apply(long left, long right, Diagnostics out) {
    return Sizes.add(left, right, out);
  }
}
