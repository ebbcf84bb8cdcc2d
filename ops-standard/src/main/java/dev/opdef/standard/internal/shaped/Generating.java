package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.Region;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.function.Function;

/** Makes a tensor element by element. */
public final class Generating {
  private Generating() {}

  /** Returns the tensor that has, at each index, what a function gives for it. */
  public static Tensor tensor(TensorType type, Shape shape, Function<long[], Tensor> elementAt) {
    TensorBuffer all = TensorBuffer.zeros(type, shape);
    StridedShape order = StridedShape.rowMajor(shape);
    for (int i = 0; i < all.size(); i++) {
      all.copy(i, elementAt.apply(order.indexAt(i)), 0, 1);
    }
    return all.finish();
  }

  /** Returns the element that a region yields for an index. */
  public static Tensor yielded(Region body, long[] index, Evaluation run) {
    return (Tensor) run.run(body, Sizes.indices(index)).get(0);
  }
}
