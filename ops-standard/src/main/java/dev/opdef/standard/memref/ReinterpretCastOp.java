package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;
import dev.opdef.standard.internal.shaped.MemRefs.StridedMemRef;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.internal.shaped.VerifiedIndexList;
import dev.opdef.standard.shaped.Slice;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.List;
import java.util.Optional;

/**
 * Gives a view of a buffer's memory with a new offset, new sizes and new strides.
 *
 * <p>They count from the start of the memory, so the source's own layout plays no part. That is the
 * difference from {@code memref.subview}.
 */
@Op(name = "reinterpret_cast")
@Pure
@Order("source")
@Format(
    value =
        """
        $source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
        `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
        `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
        attr-dict `:` type($source) `to` type($result)""",
    custom = VerifiedIndexList.class)
@Example(
    value =
        """
    %y = memref.reinterpret_cast %m to offset: [%start], sizes: [2, 2], strides: [3, 1]
        : memref<?xf32> to memref<2x2xf32, strided<[3, 1], offset: ?>>""",
    given = {"[1, 2, 3, 4, 5, 6]", "1"},
    gives = "[[2, 3], [5, 6]]")
public interface ReinterpretCastOp extends SlicingOp {
  /** The buffer whose memory is viewed. */
  @Operand
  @AnyMemRef
  Value<MemRefType> source();

  /** That memory, under the new layout. */
  @Result(hint = "reinterpret_cast")
  @StridedMemRef
  Value<MemRefType> result();

  /** Makes the op from a slice that has one offset, whatever its rank. */
  static ReinterpretCastOp create(Builder builder, Value<MemRefType> source, Slice layout) {
    return (ReinterpretCastOp)
        Slices.create(
            builder,
            MemRefMembers.reinterpretCastDefinition(),
            Optional.empty(),
            List.of(source),
            layout);
  }

  /** There is one offset, and a stride for each size. No offset or size is negative. */
  @Infer(verified = false)
  default Type viewType(Diagnostics out) {
    out.require(
        staticOffsets().size() == 1, "needs one offset, but has %s", staticOffsets().size());
    Shapes.requireNonNegative("offsets", staticOffsets(), out);
    MemRefType plain = Layouts.withShape(source().type(), Shapes.of(staticSizes(), out));
    Shapes.requireOneForEachDimension("strides", staticStrides(), plain, out);
    return plain.withLayout(new StridedLayoutAttribute(staticStrides(), staticOffsets().get(0)));
  }

  /**
   * The result has a dimension for each size, and the element type and memory space of {@code
   * source}.
   *
   * <p>Each size, stride or offset that its type states is the number that the op is given.
   */
  @Verify
  default void fitsLayout(Diagnostics out) {
    MemRefType given = (MemRefType) viewType(out);
    MemRefType type = result().type();
    Shapes.requireOneForEachDimension("sizes", staticSizes(), type, out);
    Layouts.requireSameMemorySpace(given, type, out);
    Shapes.requireSameElementType(source().type(), type, out);
    StridedLayoutAttribute layout = Layouts.strides(type, out);
    Shapes.requireStaticEntriesGiven("size", Shapes.sizes(type), staticSizes(), out);
    Shapes.requireStaticEntriesGiven("offset", List.of(layout.offset()), staticOffsets(), out);
    Shapes.requireStaticEntriesGiven("stride", layout.strides(), staticStrides(), out);
  }

  @Evaluate
  default MemRef view(MemRef source, long[] offsets, long[] sizes, long[] strides) {
    return source.view(
        StridedShape.of(
            Sizes.shapeOf(Sizes.merge(staticSizes(), sizes)),
            Sizes.merge(staticOffsets(), offsets)[0],
            Sizes.merge(staticStrides(), strides)));
  }
}
