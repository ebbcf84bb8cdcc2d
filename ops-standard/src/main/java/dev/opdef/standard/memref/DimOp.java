package dev.opdef.standard.memref;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.NonScalarMemRef;
import dev.opdef.standard.shaped.DimLikeOp;

/** Gives the size of one dimension of a buffer. */
@Op(name = "dim")
@Example("%n = memref.dim %m, %i : memref<4x?xf32>")
public interface DimOp extends DimLikeOp {
  @Override
  @Operand
  @NonScalarMemRef
  Value<MemRefType> source();
}
