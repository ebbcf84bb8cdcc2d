package dev.opdef.standard.tensor;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.rule.SameType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import dev.opdef.standard.shaped.Slice;

/**
 * Gives a copy of a tensor in which a box of evenly spaced elements is replaced.
 *
 * <p>The three lists are the offsets, the sizes and the strides, with an entry for each dimension
 * of the destination.
 */
@Op(name = "insert_slice")
@Pure
@TypesMatchWith(
    summary = "expected result type to match dest type",
    from = "dest",
    to = "result",
    by = SameType.class)
@Example(
    "%y = tensor.insert_slice %row into %x[%i, 0] [1, 16] [1, 1] : tensor<16xf32> into tensor<8x16xf32>")
public interface InsertSliceOp extends SliceInsertionOp {
  /** The copy. */
  @Result(hint = "inserted_slice")
  @RankedTensor
  Value<TensorType> result();

  /** Makes the op. */
  static InsertSliceOp create(
      Builder builder, Value<TensorType> source, Value<TensorType> dest, Slice slice) {
    return new TensorOps(builder)
        .insertSlice(
            source,
            dest,
            slice.offsets().values(),
            slice.sizes().values(),
            slice.strides().values(),
            o ->
                o.staticOffsets(slice.offsets().integers())
                    .staticSizes(slice.sizes().integers())
                    .staticStrides(slice.strides().integers()));
  }
}
