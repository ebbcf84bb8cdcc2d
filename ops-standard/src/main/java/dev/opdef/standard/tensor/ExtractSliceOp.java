package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.KnownEntries;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Slices;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import dev.opdef.standard.internal.shaped.VerifiedIndexList;
import dev.opdef.standard.shaped.Slice;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.List;
import java.util.Optional;

/**
 * Takes a box of evenly spaced elements out of a tensor.
 *
 * <p>The three lists are the offsets, the sizes and the strides, with an entry for each dimension
 * of the source. The result has those sizes, but may leave out any that is 1.
 */
@Op(name = "extract_slice")
@Pure
@Order("source")
@Format(
    value =
        """
        $source `` custom<DynamicIndexList>($offsets, $static_offsets)
        custom<DynamicIndexList>($sizes, $static_sizes)
        custom<DynamicIndexList>($strides, $static_strides)
        attr-dict `:` type($source) `to` type($result)""",
    custom = VerifiedIndexList.class)
@KeepsSplat
@UndefinedIf("the slice turns out to reach out of bounds")
@Example(
    value =
        "%y = tensor.extract_slice %x[0, %i] [2, %n] [1, 2] : tensor<2x3xf32> to tensor<2x?xf32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "0", "2"},
    gives = "[[1, 3], [4, 6]]")
@Example(
    caption = "A row, whose dimension of size 1 is left out.",
    value =
        "%row = tensor.extract_slice %x[%i, 0] [1, 3] [1, 1] : tensor<2x3xf32> to tensor<3xf32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1"},
    gives = "[4, 5, 6]")
public interface ExtractSliceOp extends SlicingOp {
  /** The tensor to take from. */
  @Operand
  @RankedTensor
  Value<TensorType> source();

  /**
   * The elements at {@code offset + i * stride} in each dimension, for each {@code i} below the
   * size.
   */
  @Result(hint = "extracted_slice")
  @RankedTensor
  Value<TensorType> result();

  /** Makes the op with a result of the source's rank. */
  static ExtractSliceOp create(Builder builder, Value<TensorType> source, Slice slice) {
    return (ExtractSliceOp)
        Slices.create(
            builder,
            TensorMembers.extractSliceDefinition(),
            Optional.empty(),
            List.of(source),
            slice);
  }

  /** Makes the op with a result type that may leave out sizes of 1. */
  static ExtractSliceOp create(
      Builder builder, TensorType type, Value<TensorType> source, Slice slice) {
    return (ExtractSliceOp)
        Slices.create(
            builder,
            TensorMembers.extractSliceDefinition(),
            Optional.of(type),
            List.of(source),
            slice);
  }

  /** By default the result has the sizes of the slice. */
  @Infer(verified = false)
  default Type slicedType(Diagnostics out) {
    return source().type().withShape(Slices.shape(this, source().type(), out));
  }

  /**
   * Each list has one entry for each dimension of {@code source}. No offset or size is negative.
   *
   * <p>The result has the element type of {@code source} and the sizes of the slice, with {@code ?}
   * for each that is a value. It may leave out any that is 1.
   *
   * <p>Where the numbers are known, {@code offset} and {@code offset + (size - 1) * stride} are
   * less than the size of {@code source}.
   */
  @Verify
  default void fitsSlice(Diagnostics out) {
    Slices.verify(this, source().type(), result().type(), out);
  }

  @Evaluate
  default Tensor take(Tensor source, long[] offsets, long[] sizes, long[] strides) {
    StridedShape slice =
        Sizes.sliced(
            StridedShape.rowMajor(source.shape()), this, offsets, sizes, strides, result().type());
    return source.gather(slice.shape(), i -> (int) slice.positionAt(i));
  }

  /** A slice of all elements is the tensor. */
  @Rewrite
  @Example(
      value =
          """
            %y = tensor.extract_slice %x[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> to tensor<2x3xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofWhole() {
    return Slices.isWhole(this, source().type(), result().type())
        ? Optional.of(source())
        : Optional.empty();
  }

  /** A slice that was just inserted is read back. */
  @Rewrite
  @Example(
      value =
          """
            %t = tensor.insert_slice %part into %x[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
            %y = tensor.extract_slice %t[1] [2] [1] : tensor<4xf32> to tensor<2xf32>""",
      becomes = "%part")
  default Optional<Value<?>> ofInsertion(@From("source") InsertSliceOp insert) {
    // With a stride of zero, elements overwrite each other.
    boolean isApart =
        staticStrides().stream().noneMatch(stride -> stride == 0 || stride == Shape.DYNAMIC);
    return isApart && insert.slice().equals(slice())
        ? Optional.of(insert.source())
        : Optional.empty();
  }

  /** Operands that are constants become numbers. Sizes do so only if no dimension is left out. */
  @Rewrite
  @Example(
      value =
          """
            %n = arith.constant 2 : index
            %y = tensor.extract_slice %x[%n] [%n] [1] : tensor<4xf32> to tensor<?xf32>""",
      becomes =
          """
            %known = tensor.extract_slice %x[2] [2] [1] : tensor<4xf32> to tensor<2xf32>
            %y = tensor.cast %known : tensor<2xf32> to tensor<?xf32>""")
  default Optional<CastOp> ofConstants(Builder builder, TensorOps tensor) {
    TensorType type = result().type();
    boolean keepsRank = type.rank() == source().type().rank();
    return KnownEntries.rebuild(
            this,
            keepsRank,
            known ->
                keepsRank
                    ? create(builder, source(), known)
                    : create(builder, type, source(), known))
        .map(exact -> tensor.cast(type, exact.result()));
  }
}
