package dev.opdef.standard.tensor;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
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
@Example(
    value =
        """
    %rows = tensor.gather %x[%at] gather_dims([0])
        : (tensor<2x3xf32>, tensor<3x1xindex>) -> tensor<3x3xf32>""",
    given = {"[[1, 2, 3], [4, 5, 6]]", "[[1], [0], [1]]"},
    gives = "[[4, 5, 6], [1, 2, 3], [4, 5, 6]]")
public interface GatherOp extends Operation {
  /** The tensor. */
  @Operand
  @RankedTensor
  Value<TensorType> source();

  /** The coordinates. The behavior is undefined if one is out of bounds. */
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

  /** The slices. */
  @Result(hint = "gather")
  @RankedTensor
  Value<TensorType> result();

  /** The result keeps the indexed dimensions. */
  @Infer(verified = false)
  default Type gatheredType(Diagnostics out) {
    return Coordinates.slicesOf(source().type(), indices().type(), gatherDims(), out);
  }

  /** The result holds one slice for each coordinate. */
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
