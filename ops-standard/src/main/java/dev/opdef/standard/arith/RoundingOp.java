package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import java.util.Optional;

/** A cast to a float type that cannot hold every value of the operand. */
public interface RoundingOp extends FloatCastOp, NarrowingOp {
  /** How to round. Without it, the target decides. */
  @Attr(name = "roundingmode")
  Optional<RoundingMode> roundingMode();
}
