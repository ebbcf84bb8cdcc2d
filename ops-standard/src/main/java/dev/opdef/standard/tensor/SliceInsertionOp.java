package dev.opdef.standard.tensor;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import dev.opdef.standard.internal.shaped.VerifiedIndexList;
import dev.opdef.standard.shaped.SlicingOp;

/** An op that puts a tensor into a slice of another. */
@Order({"source", "dest"})
@Format(
    value =
        """
        $source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets)
        custom<DynamicIndexList>($sizes, $static_sizes)
        custom<DynamicIndexList>($strides, $static_strides)
        attr-dict `:` type($source) `into` type($dest)""",
    custom = VerifiedIndexList.class)
@UndefinedIf("the slice turns out to reach out of bounds")
public interface SliceInsertionOp extends SlicingOp {
  /** The new elements. It has the sizes of the slice, but may leave out any that is 1. */
  @Operand
  @RankedTensor
  Value<TensorType> source();

  /** The tensor that the slice is part of. */
  @Operand
  @RankedTensor
  Value<TensorType> dest();

  /**
   * Each list has one entry for each dimension of {@code dest}. No offset or size is negative.
   *
   * <p>{@code source} has the element type of {@code dest} and the sizes of the slice, with {@code
   * ?} for each that is a value. It may leave out any that is 1.
   *
   * <p>Where the numbers are known, {@code offset} and {@code offset + (size - 1) * stride} are
   * less than the size of {@code dest}.
   */
  @Verify
  default void fitsSlice(Diagnostics out) {
    Slices.verify(this, dest().type(), source().type(), out);
  }
}
