package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.eval.ConditionallyDefined;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** An op on floats that may be allowed to stray from IEEE 754. */
@Pure
@UndefinedIf(
    "an operand or a result is a NaN under `nnan`, or infinite under `ninf`, which gives poison")
public interface FastMathOp extends ElementwiseOp, ConditionallyDefined {
  /**
   * The liberties that a compiler may take, such as {@code fastmath<nnan,ninf>} or {@code
   * fastmath<fast>}.
   */
  @Attr
  @Default("NONE")
  Set<FastMath> fastmath();

  /** Under {@code nnan} or {@code ninf}, such an operand or result is poison. */
  @Override
  default void requireDefined(Evaluation run) {
    Promises.noSpecialFloats(this, fastmath(), run);
  }
}
