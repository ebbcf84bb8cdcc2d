package dev.opdef.standard.memref;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;
import dev.opdef.standard.internal.shaped.Shapes;
import java.util.List;

/** An op that works on one element of a buffer. */
public interface ElementAccessOp extends Operation {
  /** The buffer that holds the element. */
  @Operand
  @RankedMemRef
  Value<MemRefType> memref();

  /** The element's position. */
  @Operand
  List<Value<IndexType>> indices();

  /** {@code indices} has one value for each dimension of {@code memref}. */
  @Verify
  default void namesOneElement(Diagnostics out) {
    Shapes.requireIndices(indices(), memref().type(), out);
  }
}
