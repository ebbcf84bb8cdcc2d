package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.List;

/** Gives a contiguous view of any shape and element type into a buffer of bytes. */
@Op(name = "view")
@Pure
@Format(
    "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)")
@Example(
    value = "%y = memref.view %bytes[%start][%n] : memref<6xi8> to memref<?xi16>",
    given = {"[9, 9, 1, 0, 0, 1]", "2", "2"},
    gives = "[1, 256]")
public interface ViewOp extends Operation {
  /** The bytes to look into. */
  @Operand
  @MemRefOf(value = I8.class, ranks = 1)
  Value<MemRefType> source();

  /** The byte at which the view starts. */
  @Operand
  Value<IndexType> byteShift();

  /** The size of each {@code ?} in the result's shape, in order. */
  @Operand
  List<Value<IndexType>> sizes();

  /** Those bytes, as elements of the new type. */
  @Result(hint = "view")
  @RankedMemRef
  Value<MemRefType> result();

  /**
   * Neither type has a layout, and both are in one memory space.
   *
   * <p>{@code sizes} has one value for each {@code ?} in the result's shape.
   */
  @Verify
  default void fitsSource(Diagnostics out) {
    MemRefType type = result().type();
    Layouts.requireIdentity(source().type(), out);
    Layouts.requireIdentity(type, out);
    Layouts.requireSameMemorySpace(source().type(), type, out);
    Shapes.requireDynamicSizes(sizes(), type, out);
  }

  @Evaluate
  default MemRef view(MemRef bytes, long shift, long[] sizes) {
    MemRefType type = result().type();
    return bytes.viewAs(type.elementType(), shift, Sizes.filled(type, sizes));
  }
}
