package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameVariadicResultSize;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.StridedMemRef;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Takes a memref apart into its memory, offset, sizes and strides.
 *
 * <p>{@code memref.reinterpret_cast} puts them together again.
 */
@Op(name = "extract_strided_metadata")
@Pure
@SameVariadicResultSize
@Format("$source `:` type($source) `->` type(results) attr-dict")
@Example(
    value =
        """
    %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
        : memref<2x?xf32> -> memref<f32>, index, index, index, index, index""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = {"1", "0", "2", "3", "3", "1"})
public interface ExtractStridedMetadataOp extends Operation {
  /** The buffer to take apart. */
  @Operand
  @StridedMemRef
  Value<MemRefType> source();

  /** The start of the memory, as a buffer of rank 0. */
  @Result(hint = "base_buffer")
  @MemRefOf(ranks = 0)
  Value<MemRefType> baseBuffer();

  /** How many elements after that start the first one lies. */
  @Result(hint = "offset")
  Value<IndexType> offset();

  /** The size of each dimension. */
  @Result(hint = "sizes")
  List<Value<IndexType>> sizes();

  /** The stride of each dimension. */
  @Result(hint = "strides")
  List<Value<IndexType>> strides();

  /**
   * {@code base_buffer} has the element type and memory space of {@code source}. {@code sizes} and
   * {@code strides} each have one value for each of its dimensions.
   */
  @Infer
  default List<Type> partTypes() {
    MemRefType type = source().type();
    List<Type> types = new ArrayList<>();
    types.add(Layouts.withShape(type, Shape.of()));
    types.addAll(Collections.nCopies(1 + 2 * type.rank(), IndexType.INDEX));
    return types;
  }

  @Evaluate
  default List<Datum> takeApart(MemRef source) {
    StridedShape layout = source.layout();
    List<Long> claimed = source().type().strides().orElseThrow().strides();
    long[] strides = layout.strides();
    // Where a stride is never used, the type may claim another than the buffer has.
    Arrays.setAll(strides, d -> Extents.isStatic(claimed.get(d)) ? claimed.get(d) : strides[d]);
    List<Datum> parts = new ArrayList<>();
    parts.add(source.view(StridedShape.rowMajor(Shape.of())));
    parts.addAll(Sizes.indices(layout.offset()));
    parts.addAll(Sizes.indices(layout.shape().toArray()));
    parts.addAll(Sizes.indices(strides));
    return parts;
  }
}
