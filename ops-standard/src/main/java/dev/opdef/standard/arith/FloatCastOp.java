package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.ir.eval.ConditionallyDefined;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Optional;
import java.util.Set;

/** A cast from one float type to another. */
@Where(is = FloatLike.class)
@UndefinedIf(
    "an operand or a result is a NaN under `nnan`, or infinite under `ninf`, which gives poison")
public interface FloatCastOp extends CastOp, ConditionallyDefined {
  /**
   * The liberties that a compiler may take, such as {@code fastmath<nnan,ninf>} or {@code
   * fastmath<fast>}.
   */
  @Attr
  Optional<Set<FastMath>> fastmath();

  /** Under {@code nnan} or {@code ninf}, such an operand or result is poison. */
  @Override
  default void requireDefined(Evaluation run) {
    Promises.noSpecialFloats(this, fastmath().orElse(Set.of()), run);
  }
}
