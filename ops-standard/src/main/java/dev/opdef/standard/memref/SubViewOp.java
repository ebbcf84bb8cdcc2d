package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.internal.shaped.VerifiedIndexList;
import dev.opdef.standard.internal.shaped.Views;
import dev.opdef.standard.shaped.Slice;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.List;
import java.util.Optional;

/**
 * Gives a view of a box of evenly spaced elements of a buffer.
 *
 * <p>The three lists are the offsets, the sizes and the strides, which count in positions of the
 * source and have an entry for each of its dimensions. The result has those sizes, but may leave
 * out any that is 1. Its layout says where those elements lie in the source's memory.
 */
@Op(name = "subview")
@Pure
@Order("source")
@Format(
    value =
        """
        $source `` custom<DynamicIndexList>($offsets, $static_offsets)
        custom<DynamicIndexList>($sizes, $static_sizes)
        custom<DynamicIndexList>($strides, $static_strides)
        attr-dict `:` type($source) `to` type($result)""",
    custom = VerifiedIndexList.class)
@UndefinedIf("the slice turns out to reach out of bounds")
@Example(
    value =
        """
    %y = memref.subview %m[1, 0] [1, 2] [1, 2]
        : memref<2x3xf32> to memref<1x2xf32, strided<[3, 2], offset: 3>>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[4, 6]]")
@Example(
    caption = "A column, whose dimension of size 1 is left out.",
    value =
        """
        %column = memref.subview %m[0, %j] [2, 1] [1, 1]
            : memref<2x3xf32> to memref<2xf32, strided<[3], offset: ?>>""",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1"},
    gives = "[2, 5]")
public interface SubViewOp extends SlicingOp {
  /** The buffer to look into. */
  @Operand
  @RankedMemRef
  Value<MemRefType> source();

  /**
   * The elements at {@code offset + i * stride} in each dimension, for each {@code i} below the
   * size.
   */
  @Result(hint = "subview")
  @RankedMemRef
  Value<MemRefType> result();

  /** Makes the op with a result of the source's rank. */
  static SubViewOp create(Builder builder, Value<MemRefType> source, Slice slice) {
    return (SubViewOp)
        Slices.create(
            builder, MemRefMembers.subviewDefinition(), Optional.empty(), List.of(source), slice);
  }

  /** Makes the op with a result type that may leave out sizes of 1. */
  static SubViewOp create(Builder builder, MemRefType type, Value<MemRefType> source, Slice slice) {
    return (SubViewOp)
        Slices.create(
            builder, MemRefMembers.subviewDefinition(), Optional.of(type), List.of(source), slice);
  }

  @Infer(verified = false)
  default Type slicedType(Diagnostics out) {
    return Views.sliced(source().type(), this, out);
  }

  /**
   * Each list has one entry for each dimension of {@code source}. No offset or size is negative.
   *
   * <p>The result has the element type and memory space of {@code source}, and the sizes of the
   * slice, with {@code ?} for each that is a value. It may leave out any that is 1.
   *
   * <p>In its layout, each stride is the source's times the slice's. The offset is the source's,
   * plus each of the slice's offsets times the source's stride there. What depends on a value is
   * {@code ?}.
   *
   * <p>Where the numbers are known, {@code offset} and {@code offset + (size - 1) * stride} are
   * less than the size of {@code source}.
   */
  @Verify
  default void fitsSlice(Diagnostics out) {
    MemRefType type = result().type();
    Layouts.requireSameMemorySpace(source().type(), type, out);
    Slices.verify(this, source().type(), type, out);
    MemRefType full = Views.sliced(source().type(), this, out);
    out.require(
        Views.isReducedLayout(Layouts.strides(type, out), full),
        "needs the layout of '%s' in the dimensions that it keeps, but has '%s'",
        full,
        type);
  }

  @Evaluate
  default MemRef view(MemRef source, long[] offsets, long[] sizes, long[] strides) {
    return source.view(
        Sizes.sliced(source.layout(), this, offsets, sizes, strides, result().type()));
  }
}
