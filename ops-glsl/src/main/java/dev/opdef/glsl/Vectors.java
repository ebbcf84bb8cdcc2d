package dev.opdef.glsl;

import dev.opdef.ir.eval.Tensor;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Makes the results of functions on whole vectors. */
final class Vectors {
  private Vectors() {}

  /** Returns a scalar or vector of the type of another. */
  static Tensor like(Tensor model, IntToDoubleFunction component) {
    double[] components = IntStream.range(0, model.size()).mapToDouble(component).toArray();
    return Tensor.ofDoubles(model.elementType(), model.shape(), components);
  }
}
