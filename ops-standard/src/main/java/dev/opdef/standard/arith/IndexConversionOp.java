package dev.opdef.standard.arith;

import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.standard.internal.arith.Casts;
import dev.opdef.standard.internal.arith.IndexCastable;

/** A cast from an index to an integer of a fixed width, or back. */
@Where(is = IndexCastable.class)
public interface IndexConversionOp extends CastOp {
  /** Exactly one side consists of indices. */
  @Verify
  default void hasOneIndexSide(Diagnostics out) {
    Casts.require(
        (Casts.elementOf(in()) instanceof IndexType)
            != (Casts.elementOf(out()) instanceof IndexType),
        this,
        "one must be an index, and the other an integer",
        out);
  }
}
