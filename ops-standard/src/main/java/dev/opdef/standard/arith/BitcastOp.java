package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.standard.internal.arith.Bitcastable;
import dev.opdef.standard.internal.arith.Casts;

/** Reads the bits of an integer or a float as another type of the same width. */
@Op(name = "bitcast")
@Where(is = Bitcastable.class)
@Example(value = "%r = arith.bitcast %a : f32 to i32", given = "1", gives = "1065353216")
public interface BitcastOp extends CastOp {
  /** The elements have equally many bits on both sides. */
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
}
