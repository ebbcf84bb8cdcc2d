package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.SameType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.KnownEntries;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import dev.opdef.standard.shaped.Slice;
import java.util.List;
import java.util.Optional;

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
    value =
        "%y = tensor.insert_slice %row into %x[%i, 0] [1, 2] [1, 2] : tensor<2xf32> into tensor<2x3xf32>",
    given = {"[8, 9]", "[[1, 2, 3], [4, 5, 6]]", "1"},
    gives = "[[1, 2, 3], [8, 5, 9]]")
public interface InsertSliceOp extends SliceInsertionOp {
  /** {@code dest} with the slice replaced. */
  @Result(hint = "inserted_slice")
  @RankedTensor
  Value<TensorType> result();

  /** Makes the op. */
  static InsertSliceOp create(
      Builder builder, Value<TensorType> source, Value<TensorType> dest, Slice slice) {
    return (InsertSliceOp)
        Slices.create(
            builder,
            TensorMembers.insertSliceDefinition(),
            Optional.empty(),
            List.of(source, dest),
            slice);
  }

  @Evaluate
  default Tensor put(
      Tensor part, Tensor whole, long[] offsets, long[] sizes, long[] strides, Evaluation run) {
    StridedShape slice =
        Sizes.sliced(
            StridedShape.rowMajor(whole.shape()), this, offsets, sizes, strides, source().type());
    Sizes.requireEqual(part.shape(), slice.shape());
    return run.insert(whole, part, i -> (int) slice.positionAt(i));
  }

  /** A slice of all elements replaces the tensor. */
  @Rewrite
  @Example(
      value =
          """
            %y = tensor.insert_slice %new into %x[0] [4] [1] : tensor<4xf32> into tensor<4xf32>""",
      becomes = "%new")
  default Optional<Value<?>> ofWhole() {
    return Slices.isWhole(this, dest().type(), source().type())
        ? Optional.of(source())
        : Optional.empty();
  }

  /** A slice that goes back where it came from changes nothing. */
  @Rewrite
  @Example(
      value =
          """
            %part = tensor.extract_slice %x[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
            %y = tensor.insert_slice %part into %x[1] [2] [1] : tensor<2xf32> into tensor<4xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofOwnSlice(
      @From("source") ExtractSliceOp part, @From({"source.source", "dest"}) Value<?> whole) {
    return part.slice().equals(slice()) ? Optional.of(whole) : Optional.empty();
  }

  /** Offsets and strides that are constants become numbers. */
  @Rewrite
  @Example(
      value =
          """
            %i = arith.constant 1 : index
            %y = tensor.insert_slice %part into %x[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>""",
      becomes =
          """
            %y = tensor.insert_slice %part into %x[1] [2] [1] : tensor<2xf32> into tensor<4xf32>""")
  default Optional<InsertSliceOp> ofConstants(Builder builder) {
    return KnownEntries.rebuild(
        this, /* withSizes= */ false, known -> create(builder, source(), dest(), known));
  }
}
