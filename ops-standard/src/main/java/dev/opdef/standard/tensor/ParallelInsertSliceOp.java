package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.scf.Gathered;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.scf.ForallOp;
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
    value =
        """
    %all = scf.forall (%i) in (2) shared_outs(%out = %x) -> (tensor<2x3xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %row into %out[%i, 0] [1, 2] [1, 1]
            : tensor<2xf32> into tensor<2x3xf32>
      }
    }""",
    given = {"[[1, 2, 3], [4, 5, 6]]", "[8, 9]"},
    gives = "[[8, 9, 3], [8, 9, 6]]")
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

  @Evaluate
  default void contribute(
      Tensor part, Tensor whole, long[] offsets, long[] sizes, long[] strides, Evaluation run) {
    StridedShape slice =
        Sizes.sliced(
            StridedShape.rowMajor(whole.shape()), this, offsets, sizes, strides, source().type());
    Sizes.requireEqual(part.shape(), slice.shape());
    ForallOp loop = (ForallOp) parentOp().flatMap(Operation::parentOp).orElseThrow();
    Gathered.of(loop, run).insert(loop.sharedArguments().indexOf(dest()), part, slice, run);
  }
}
