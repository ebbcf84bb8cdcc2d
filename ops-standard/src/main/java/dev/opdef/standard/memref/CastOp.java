package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.Layouts;

/** Gives a buffer a type that knows more or less of its rank, sizes, strides and offset. */
@Op(name = "cast")
@IdentityOnSameType
@UndefinedIf("`source` is not as the new type claims")
@Example(
    value = "%y = memref.cast %m : memref<2x3xf32> to memref<?x3xf32, strided<[?, 1], offset: ?>>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 2, 3], [4, 5, 6]]")
@Example("%y = memref.cast %m : memref<4x8xf32> to memref<*xf32>")
public interface CastOp extends CastLikeOp {
  @Override
  @Result(hint = "cast")
  Value<MemRefType> dest();

  /**
   * At least one of the types has a rank, and both are in one memory space.
   *
   * <p>If both have a rank, their layouts are equal, or are strided with the same offset and
   * strides wherever both know them.
   */
  @Verify
  default void typesAgree(Diagnostics out) {
    MemRefType from = source().type();
    MemRefType to = dest().type();
    out.require(from.hasRank() || to.hasRank(), "needs a rank in '%s' or in '%s'", from, to);
    Layouts.requireSameMemorySpace(from, to, out);
    if (from.hasRank() && to.hasRank() && !from.layout().equals(to.layout())) {
      StridedLayoutAttribute one = Layouts.strides(from, out);
      StridedLayoutAttribute other = Layouts.strides(to, out);
      out.require(
          Extents.areCompatible(one.offset(), other.offset()),
          "needs the same offset in '%s' and '%s'",
          from,
          to);
      for (int i = 0; i < from.rank(); i++) {
        out.require(
            Extents.areCompatible(one.strides().get(i), other.strides().get(i)),
            "needs the same stride in dimension %s of '%s' and '%s'",
            i,
            from,
            to);
      }
    }
  }

  @Evaluate
  static MemRef keep(MemRef source) {
    return source;
  }
}
