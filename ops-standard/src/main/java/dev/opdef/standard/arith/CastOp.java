package dev.opdef.standard.arith;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.standard.internal.arith.Casts;

/** An op that gives each element another type. */
@Pure
@Group("Casts")
@Format("$in attr-dict `:` type($in) `to` type($out)")
public interface CastOp extends ElementwiseOp {
  /** The value to convert. */
  @Operand
  Value<?> in();

  /** The value in the new type. */
  @Result
  Value<?> out();

  /**
   * {@code in} and {@code out} are both scalars, or have the same rank and sizes. A tensor has a
   * rank, and keeps its {@code ?} sizes and its encoding.
   */
  @Verify
  default void keepsShape(Diagnostics out) {
    Casts.require(
        Casts.haveOneShape(in().type(), out().type()),
        this,
        "both need the same rank and dimensions, and tensors the same encoding",
        out);
  }
}
