package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** Tells whether an op whose behavior can be undefined is sure to be defined. */
public final class Speculation {
  private Speculation() {}

  /** Returns whether a value is a constant all of whose integers, read as signed, pass a test. */
  public static boolean isAlways(Value<?> value, LongPredicate safe) {
    return Rewriter.datumOf(value).orElse(null) instanceof Tensor known
        && IntStream.range(0, known.isSplat() ? 1 : known.size())
            .mapToLong(i -> Scalars.signed(known.bitsAt(i), Scalars.width(known.elementType())))
            .allMatch(safe);
  }
}
