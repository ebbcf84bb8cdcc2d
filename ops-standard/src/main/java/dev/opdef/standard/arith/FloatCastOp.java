package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Where;
import dev.opdef.ir.eval.ConditionallyDefined;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Optional;
import java.util.Set;

/** A cast from one float type to another. */
@Where(is = FloatLike.class)
public interface FloatCastOp extends CastOp, ConditionallyDefined {
  /** The liberties that may be taken. */
  @Attr
  Optional<Set<FastMath>> fastmath();

  /** Under {@code nnan} or {@code ninf}, such an operand or result is poison. */
  @Override
  default void requireDefined(Evaluation run) {
    Promises.noSpecialFloats(this, fastmath().orElse(Set.of()), run);
  }
}
