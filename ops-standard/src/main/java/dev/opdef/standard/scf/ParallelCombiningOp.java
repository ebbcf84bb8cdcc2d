package dev.opdef.standard.scf;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;

/** An op in a {@code scf.forall.in_parallel}, which contributes to one of the shared tensors. */
public interface ParallelCombiningOp extends Operation {
  /** Returns the tensor that it contributes to. */
  Value<?> updatedDestination();
}
