package dev.opdef.standard.memref;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.MemRefType;

/** Allocates a buffer on the heap, where it stays until {@code memref.dealloc} frees it. */
@Op(name = "alloc")
@Example("%m = memref.alloc(%n) {alignment = 64} : memref<?x8xf32>")
@Example("%m = memref.alloc()[%start] : memref<4xf32, strided<[1], offset: ?>>")
public interface AllocOp extends AllocLikeOp {
  @Override
  @Result(hint = "alloc")
  Value<MemRefType> memref();
}
