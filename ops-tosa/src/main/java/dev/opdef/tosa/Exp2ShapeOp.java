package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.shape.Sizes;

/** Raises 2 to the power of each number in a shape. */
@Op(name = "exp2_shape")
@Describe(member = "input", as = "The exponents.")
@UndefinedIf("an exponent is not from 0 to 62")
@Example(
    value =
        """
        %x = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.exp2_shape %x : (!tosa.shape<2>) -> !tosa.shape<2>""",
    gives = "[16, 32]")
public interface Exp2ShapeOp extends UnaryShapeOp {
  @Override
  default long apply(long number, Diagnostics out) {
    out.require(
        0 <= number && number < Long.SIZE - 1, "needs exponents from 0 to 62, but got %s", number);
    return 1L << number;
  }

  /** Each exponent is less than {@code MAX_LOG2_SIZE} (31 at level 8k). */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    for (long exponent : ShapeValues.of(input(), out)) {
      Levels.require("exponent + 1", Sizes.add(exponent, 1, out), Limit.MAX_LOG2_SIZE, level, out);
    }
  }
}
