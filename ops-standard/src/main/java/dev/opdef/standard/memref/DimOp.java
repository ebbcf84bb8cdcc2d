package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.NonScalarMemRef;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.shaped.DimLikeOp;

/** Gives the size of one dimension of a buffer. */
@Op(name = "dim")
@Example(
    value = "%n = memref.dim %m, %i : memref<2x?xf32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1"},
    gives = "3")
public interface DimOp extends DimLikeOp {
  @Override
  @Operand
  @NonScalarMemRef
  Value<MemRefType> source();

  @Evaluate
  static long measure(MemRef source, long dimension) {
    return Sizes.dim(source.shape(), dimension);
  }
}
