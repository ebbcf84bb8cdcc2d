package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.ir.Operation;
import dev.opdef.standard.internal.shaped.MemRefs.Alignment;
import java.util.Optional;

/** An op that may say how the address that it makes or uses is aligned. */
public interface AlignedOp extends Operation {
  /** A number of bytes that the address is a multiple of. */
  @Attr
  @Alignment
  Optional<Long> alignment();
}
