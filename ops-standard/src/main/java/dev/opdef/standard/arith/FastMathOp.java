package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.eval.ConditionallyDefined;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** An op on floats that may be allowed to stray from IEEE 754. */
@Pure
public interface FastMathOp extends ElementwiseOp, ConditionallyDefined {
  /** The liberties that may be taken. */
  @Attr
  @Default("NONE")
  Set<FastMath> fastmath();

  /** Under {@code nnan} or {@code ninf}, such an operand or result is poison. */
  @Override
  default void requireDefined(Evaluation run) {
    Promises.noSpecialFloats(this, fastmath(), run);
  }
}
