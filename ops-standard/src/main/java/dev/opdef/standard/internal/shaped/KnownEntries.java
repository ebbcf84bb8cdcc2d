package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.standard.shaped.IndexList;
import dev.opdef.standard.shaped.Slice;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;

/** Turns the operands of a slice that are constants into its numbers. */
public final class KnownEntries {
  private KnownEntries() {}

  /**
   * Builds an op again with all that is known of its slice, unless that is no news or is out of
   * bounds.
   *
   * @param withSizes whether the sizes may change too, and so a type
   */
  public static <T> Optional<T> rebuild(
      SlicingOp op, boolean withSizes, Function<Slice, T> builder) {
    Slice old = op.slice();
    Slice known =
        new Slice(of(old.offsets()), withSizes ? of(old.sizes()) : old.sizes(), of(old.strides()));
    try {
      return known.equals(old) ? Optional.empty() : Optional.of(builder.apply(known));
    } catch (DiagnosticException outOfBounds) {
      // It is undefined only if it runs, and so must stay valid.
      return Optional.empty();
    }
  }

  private static IndexList of(IndexList list) {
    Iterator<Value<IndexType>> values = list.values().iterator();
    IndexList known = IndexList.of();
    for (long entry : list.integers()) {
      known = entry == Shape.DYNAMIC ? with(known, values.next()) : known.and(entry);
    }
    return known;
  }

  private static IndexList with(IndexList list, Value<IndexType> value) {
    return Rewriter.datumOf(value).orElse(null) instanceof Tensor number && number.longAt(0) >= 0
        ? list.and(number.longAt(0))
        : list.and(value);
  }
}
