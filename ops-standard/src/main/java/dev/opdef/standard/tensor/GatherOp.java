package dev.opdef.standard.tensor;

import dev.opdef.dsl.Attr;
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
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Coordinates;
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
    """
    %rows = tensor.gather %x[%at] gather_dims([0])
        : (tensor<8x16xf32>, tensor<3x1xindex>) -> tensor<3x1x16xf32>""")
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
}
