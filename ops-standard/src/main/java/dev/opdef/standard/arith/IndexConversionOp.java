package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.IndexType;
import dev.opdef.standard.internal.arith.Casts;
import dev.opdef.standard.internal.arith.IndexCastable;
import java.util.Optional;

/** A cast from an index to an integer of a fixed width, or back. */
@Where(is = IndexCastable.class)
public interface IndexConversionOp extends CastOp {
  /** Either {@code in} or {@code out} has elements of the type {@code index}, but not both. */
  @Verify
  default void hasOneIndexSide(Diagnostics out) {
    Casts.require(
        (Casts.elementOf(in()) instanceof IndexType)
            != (Casts.elementOf(out()) instanceof IndexType),
        this,
        "one must be an index, and the other an integer",
        out);
  }

  /** A cast there and back does nothing, unless bits are lost on the way. */
  @Rewrite
  @Example(
      value =
          """
            %i = arith.index_cast %a : i32 to index
            %r = arith.index_cast %i : index to i32""",
      becomes = "%a")
  default Optional<Value<?>> ofOpposite(@From("in") IndexConversionOp inner) {
    return inner.in().type().equals(out().type())
            && Scalars.width(Casts.elementOf(in())) >= Scalars.width(Casts.elementOf(out()))
        ? Optional.of(inner.in())
        : Optional.empty();
  }
}
