package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.shape.Sizes;

/** Takes the base-2 logarithm of each number in a shape, rounding up. */
@Op(name = "log2_ceil_shape")
@UndefinedIf("a number is less than 1")
@Example(
    value =
        """
        %x = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.log2_ceil_shape %x : (!tosa.shape<2>) -> !tosa.shape<2>""",
    gives = "[2, 3]")
public interface Log2CeilShapeOp extends UnaryShapeOp {
  @Override
  default long apply(long number, Diagnostics out) {
    Sizes.requireAtLeast("input", new long[] {number}, 1, out);
    return (long) Long.SIZE - Long.numberOfLeadingZeros(number - 1);
  }
}
