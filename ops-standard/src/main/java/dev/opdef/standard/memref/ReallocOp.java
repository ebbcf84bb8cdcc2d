package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.trait.Allocates;
import dev.opdef.dsl.trait.Frees;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Memory;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.Optional;

/**
 * Changes the size of a buffer of rank 1 on the heap.
 *
 * <p>The elements that both sizes have are kept, and any others are unspecified. The buffer may
 * move, so the source must not be used afterwards.
 */
@Op(name = "realloc")
@Frees("source")
@Allocates("result")
@Format("$source (`(` $dynamic_result_size^ `)`)? attr-dict `:` type($source) `to` type($result)")
@Example(
    value = "%grown = memref.realloc %m(%n) : memref<2xf32> to memref<?xf32>",
    given = {"[1, 2]", "3"},
    gives = "[1, 2, undefined]")
@Example(
    caption = "With the new size in the type.",
    value = "%grown = memref.realloc %m : memref<2xf32> to memref<8xf32>")
public interface ReallocOp extends AlignedOp {
  /** The old buffer. */
  @Operand
  @MemRefOf(ranks = 1)
  Value<MemRefType> source();

  /** The new size, if the type leaves it open. */
  @Operand
  Optional<Value<IndexType>> dynamicResultSize();

  /** The new buffer. */
  @Result
  @MemRefOf(ranks = 1)
  Value<MemRefType> result();

  /**
   * Neither type has a layout, and both have one element type and one memory space.
   *
   * <p>{@code dynamic_result_size} is there just if the result's size is {@code ?}.
   */
  @Verify
  default void changesOnlySize(Diagnostics out) {
    MemRefType from = source().type();
    MemRefType to = result().type();
    Layouts.requireIdentity(from, out);
    Layouts.requireIdentity(to, out);
    Layouts.requireSameMemorySpace(from, to, out);
    Shapes.requireSameElementType(from, to, out);
    Shapes.requireDynamicSizes(dynamicResultSize().stream().toList(), to, out);
  }

  @Evaluate
  default MemRef resize(MemRef source, long[] size) {
    MemRefType type = result().type();
    MemRef resized = MemRef.allocate(type, Sizes.filled(type, size), new long[0], Memory.Kind.HEAP);
    StridedShape common =
        StridedShape.rowMajor(Shape.of(Math.min(source.shape().dim(0), resized.shape().dim(0))));
    resized.view(common).fill(source.view(common).contents());
    source.memory().free();
    return resized;
  }
}
