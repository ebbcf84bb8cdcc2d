package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.SupportsIndexedRows;
import dev.opdef.tosa.internal.shape.IndexShapes;

/**
 * Reads one row for each index, giving [N, W, C].
 *
 * <p>Each index must be from 0 to K - 1.
 */
@Op(name = "gather")
@SupportsIndexedRows
@Example(
    """
    %y = tosa.gather %rows, %indices : (tensor<1x100x8xf32>, tensor<1x5xi32>) -> tensor<1x5x8xf32>""")
public interface GatherOp extends GatheringOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.gather(values().type().shape(), indices().type().shape(), 1, out);
  }
}
