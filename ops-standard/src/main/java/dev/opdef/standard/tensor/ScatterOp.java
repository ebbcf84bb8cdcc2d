package dev.opdef.standard.tensor;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Coordinates;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.SlicesAt;
import dev.opdef.standard.internal.shaped.Tensors.IndexTensor;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.List;

/**
 * Gives a copy of a tensor in which the slices at a list of coordinates are replaced.
 *
 * <p>The source has the type that {@code tensor.gather} would give for the destination and the same
 * coordinates.
 */
@Op(name = "scatter")
@Pure
@Format(
    """
    $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?
    attr-dict `:` functional-type(operands, results)""")
@UndefinedIf("a coordinate is out of bounds, or occurs twice though `unique` is set")
@Example(
    value =
        """
    %y = tensor.scatter %columns into %x[%at] scatter_dims([1]) unique
        : (tensor<1x2xf32>, tensor<2x3xf32>, tensor<1x1xindex>) -> tensor<2x3xf32>""",
    given = {"[[8, 9]]", "[[1, 2, 3], [4, 5, 6]]", "[[2]]"},
    gives = "[[1, 2, 8], [4, 5, 9]]")
public interface ScatterOp extends Operation {
  /** The new slices. */
  @Operand
  @RankedTensor
  Value<TensorType> source();

  /** The tensor to copy. */
  @Operand
  @RankedTensor
  Value<TensorType> dest();

  /** The coordinates, one along the last dimension. */
  @Operand
  @IndexTensor
  Value<TensorType> indices();

  /** The dimensions that a coordinate indexes, in rising order. */
  @Attr
  List<Long> scatterDims();

  /** A promise that no coordinate occurs twice, which the op must make. */
  @Attr
  @Unit
  boolean unique();

  /** {@code dest} with the slices replaced. */
  @Result(hint = "scatter")
  @RankedTensor
  Value<TensorType> result();

  /** By default the result has the type of {@code dest}. */
  @Infer(verified = false)
  default Type destType() {
    return dest().type();
  }

  /**
   * {@code scatter_dims} names at least one dimension of {@code dest}, in rising order. Their
   * number is the last size of {@code indices}.
   *
   * <p>{@code source} has the other sizes of {@code indices}, and then those of {@code dest} with 1
   * for each of {@code scatter_dims}. It may instead leave all of {@code scatter_dims} out.
   *
   * <p>{@code unique} is set.
   */
  @Verify
  default void fitsCoordinates(Diagnostics out) {
    Coordinates.verify(source().type(), dest().type(), indices().type(), scatterDims(), out);
    out.require(unique(), "needs 'unique', since a coordinate that occurs twice has no meaning");
  }

  @Evaluate
  default Tensor spread(
      Tensor parts, Tensor whole, Tensor coordinates, @Of("result") Type type, Evaluation run) {
    if (!type.equals(whole.elementType())) {
      throw Refusal.noMeaning("it does not convert %s to %s", whole.elementType(), type);
    }
    SlicesAt slices = new SlicesAt(whole.shape(), coordinates, scatterDims(), parts.rank());
    slices.requireDistinct();
    Sizes.requireEqual(parts.shape(), slices.shape());
    return run.insert(whole, parts, slices::positionAt);
  }
}
