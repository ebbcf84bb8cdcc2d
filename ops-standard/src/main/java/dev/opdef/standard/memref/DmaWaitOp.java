package dev.opdef.standard.memref;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;
import dev.opdef.standard.internal.shaped.Shapes;
import java.util.List;

/** Waits until a transfer that {@code memref.dma_start} has begun is complete. */
@Op(name = "dma_wait")
@Reads("tag")
@Writes("tag")
@Format("$tag `[` $tag_indices `]` `,` $num_elements attr-dict `:` type($tag)")
@Example("memref.dma_wait %tag[%t], %n : memref<1xi32>")
public interface DmaWaitOp extends Operation {
  /** The buffer that holds the transfer's tag. */
  @Operand
  @RankedMemRef
  Value<MemRefType> tag();

  /** The tag's position. */
  @Operand
  List<Value<IndexType>> tagIndices();

  /** The number of elements in the transfer. */
  @Operand
  Value<IndexType> numElements();

  /** {@code tag_indices} has one value for each dimension of {@code tag}. */
  @Verify
  default void namesOneTag(Diagnostics out) {
    Shapes.requireIndices(tagIndices(), tag().type(), out);
  }
}
