package dev.opdef.standard.tensor;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.scf.InParallelOp;
import dev.opdef.standard.scf.ParallelCombiningOp;
import dev.opdef.standard.shaped.Slice;
import java.util.List;
import java.util.Optional;

/**
 * Contributes one thread's slice to a result of the parallel loop around it.
 *
 * <p>The destination is a shared output of the loop. The threads write in no fixed order, so the
 * elements are unspecified where slices overlap.
 */
@Op(name = "parallel_insert_slice")
@HasParent(InParallelOp.class)
@Example(
    """
    %all = scf.forall (%i) in (8) shared_outs(%out = %x) -> (tensor<8x16xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %row into %out[%i, 0] [1, 16] [1, 1]
            : tensor<16xf32> into tensor<8x16xf32>
      }
    }""")
public interface ParallelInsertSliceOp extends SliceInsertionOp, ParallelCombiningOp {
  /** Makes the op. */
  static ParallelInsertSliceOp create(
      Builder builder, Value<TensorType> source, Value<TensorType> dest, Slice slice) {
    return (ParallelInsertSliceOp)
        Slices.create(
            builder,
            TensorMembers.parallelInsertSliceDefinition(),
            Optional.empty(),
            List.of(source, dest),
            slice);
  }

  @Override
  default Value<?> updatedDestination() {
    return dest();
  }
}
