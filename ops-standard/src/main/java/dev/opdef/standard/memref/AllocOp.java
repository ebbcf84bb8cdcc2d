package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Memory;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.Sizes;

/** Allocates a buffer on the heap, where it stays until {@code memref.dealloc} frees it. */
@Op(name = "alloc")
@Example(
    value = "%m = memref.alloc(%n) {alignment = 64} : memref<?xf32>",
    given = "2",
    gives = "[undefined, undefined]")
@Example(
    caption = "The offset that the layout leaves open stands in square brackets.",
    value = "%m = memref.alloc()[%start] : memref<4xf32, strided<[1], offset: ?>>")
public interface AllocOp extends AllocLikeOp {
  @Override
  @Result(hint = "alloc")
  Value<MemRefType> memref();

  @Evaluate
  default MemRef allocate(long[] sizes, long[] symbols) {
    MemRefType type = memref().type();
    return MemRef.allocate(type, Sizes.filled(type, sizes), symbols, Memory.Kind.HEAP);
  }
}
