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
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Coordinates;
import dev.opdef.standard.internal.shaped.SlicesAt;
import dev.opdef.standard.internal.shaped.Tensors.IndexTensor;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.List;

/**
 * Collects the slices of a tensor that lie at a list of coordinates.
 *
 * <p>The last dimension of the indices holds one coordinate, with an entry for each of {@code
 * gather_dims}. A slice has the size 1 in those dimensions, and is whole in the others. The result
 * has the leading sizes of the indices and then those of a slice; it may leave out all of {@code
 * gather_dims}.
 */
@Op(name = "gather")
@Pure
@Format(
    """
    $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?
    attr-dict `:` functional-type(operands, results)""")
@UndefinedIf("a coordinate is out of bounds, or occurs twice though `unique` is set")
@Example(
    value =
        """
    %rows = tensor.gather %x[%at] gather_dims([0])
        : (tensor<2x3xf32>, tensor<3x1xindex>) -> tensor<3x3xf32>""",
    given = {"[[1, 2, 3], [4, 5, 6]]", "[[1], [0], [1]]"},
    gives = "[[4, 5, 6], [1, 2, 3], [4, 5, 6]]")
@Example(
    caption = "With the promise, and with the indexed dimension kept.",
    value =
        """
        %rows = tensor.gather %x[%at] gather_dims([0]) unique
            : (tensor<8x3xf32>, tensor<2x1xindex>) -> tensor<2x1x3xf32>""")
public interface GatherOp extends Operation {
  /** The tensor to take from. */
  @Operand
  @RankedTensor
  Value<TensorType> source();

  /** The coordinates, one along the last dimension. */
  @Operand
  @IndexTensor
  Value<TensorType> indices();

  /** The dimensions that a coordinate indexes, in rising order. */
  @Attr
  List<Long> gatherDims();

  /** A promise that no coordinate occurs twice. */
  @Attr
  @Unit
  boolean unique();

  /** One slice for each coordinate. */
  @Result(hint = "gather")
  @RankedTensor
  Value<TensorType> result();

  /** By default the result keeps the dimensions in {@code gather_dims}, with the size 1. */
  @Infer(verified = false)
  default Type gatheredType(Diagnostics out) {
    return Coordinates.slicesOf(source().type(), indices().type(), gatherDims(), out);
  }

  /**
   * {@code gather_dims} names at least one dimension of {@code source}, in rising order. Their
   * number is the last size of {@code indices}.
   *
   * <p>The result has the other sizes of {@code indices}, and then those of {@code source} with 1
   * for each of {@code gather_dims}. It may instead leave all of {@code gather_dims} out.
   */
  @Verify
  default void fitsCoordinates(Diagnostics out) {
    Coordinates.verify(result().type(), source().type(), indices().type(), gatherDims(), out);
  }

  @Evaluate
  default Tensor collect(Tensor source, Tensor coordinates) {
    SlicesAt slices =
        new SlicesAt(source.shape(), coordinates, gatherDims(), result().type().rank());
    if (unique()) {
      slices.requireDistinct();
    }
    return source.gather(slices.shape(), slices::positionAt);
  }
}
