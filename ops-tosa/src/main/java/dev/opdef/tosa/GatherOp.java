package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.SupportsIndexedRows;
import dev.opdef.tosa.internal.kernel.Rows;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.IndexShapes;

/** Reads one row for each index. */
@Op(name = "gather")
@LowersTo(dev.opdef.tosa.spirv.GatherOp.class)
@SupportsIndexedRows
@Describe(
    member = "output",
    as = "The rows that are read, `[N, W, C]`: `output[n, w]` is `values[n, indices[n," + " w]]`.")
@UndefinedIf(UndefinedCases.INDEX)
@Example(
    value =
        """
        %y = tosa.gather %rows, %indices : (tensor<1x3x2xi8>, tensor<1x2xi32>)
            -> tensor<1x2x2xi8>""",
    given = {"[[[1, 2], [3, 4], [5, 6]]]", "[[2, 0]]"},
    gives = "[[[5, 6], [1, 2]]]")
public interface GatherOp extends GatheringOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.gather(values().type().shape(), indices().type().shape(), 1, out);
  }

  /** Returns the rows. */
  @Evaluate
  static Tensor gather(Tensor values, Tensor indices) {
    return Rows.gather(values, indices, 1);
  }
}
