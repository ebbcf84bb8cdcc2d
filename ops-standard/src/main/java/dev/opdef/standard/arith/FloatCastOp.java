package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Where;
import java.util.Optional;
import java.util.Set;

/** A cast from one float type to another. */
@Where(is = FloatLike.class)
public interface FloatCastOp extends CastOp {
  /** The liberties that may be taken. */
  @Attr
  Optional<Set<FastMath>> fastmath();
}
