package dev.opdef.standard.arith;

import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.standard.internal.arith.Casts;

/** A cast to a type of the same kind with more bits. */
public interface WideningOp extends CastOp {
  /** The elements of {@code out} have more bits than those of {@code in}. */
  @Verify
  default void widens(Diagnostics out) {
    Casts.require(
        Casts.widthOf(in()) < Casts.widthOf(out()), this, "the result must be wider", out);
  }
}
