package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.standard.internal.arith.Bitcastable;
import dev.opdef.standard.internal.arith.Casts;

/** Reads the bits of an integer or a float as another type of the same width. */
@Op(name = "bitcast")
@Where(is = Bitcastable.class)
@IdentityOnSameType
@Describe(member = "out", as = "The same bits, as the other type.")
@Example(value = "%r = arith.bitcast %a : f32 to i32", given = "1", gives = "1065353216")
public interface BitcastOp extends CastOp {
  /** The elements of {@code in} and of {@code out} have equally many bits. */
  @Verify
  default void keepsWidth(Diagnostics out) {
    Casts.require(
        Casts.widthOf(in()) == Casts.widthOf(out()), this, "their widths must be equal", out);
  }

  @Evaluate
  @Bits
  static long keep(@Bits long in) {
    return in;
  }

  /** Two casts are one. */
  @Rewrite
  @Example(
      value =
          """
            %i = arith.bitcast %a : f16 to i16
            %r = arith.bitcast %i : i16 to bf16""",
      becomes = "%r = arith.bitcast %a : f16 to bf16")
  default BitcastOp ofBitcast(@From("in") BitcastOp inner, ArithOps arith) {
    return arith.bitcast(out().type(), inner.in());
  }
}
