package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;

/** Refers to a buffer through another memory space, which the target must be able to do. */
@Op(name = "memory_space_cast")
@Example(
    value = "%y = memref.memory_space_cast %m : memref<?xf32, 3> to memref<?xf32>",
    given = "[1, 2]",
    gives = "[1, 2]")
public interface MemorySpaceCastOp extends CastLikeOp {
  @Override
  @Result(hint = "memspacecast")
  Value<MemRefType> dest();

  /** {@code source} and {@code dest} have the same shape and layout. */
  @Verify
  default void changesOnlyMemorySpace(Diagnostics out) {
    MemRefType from = source().type();
    MemRefType to = dest().type();
    out.require(
        from.shape().equals(to.shape()) && from.layout().equals(to.layout()),
        "needs the same shape and layout in '%s' and '%s'",
        from,
        to);
  }

  @Evaluate
  static MemRef keep(MemRef source) {
    return source;
  }
}
