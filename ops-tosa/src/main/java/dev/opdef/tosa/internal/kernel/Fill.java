package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;

/**
 * Makes a tensor element by element, and says at which one it is undefined.
 *
 * @param uniform whether all elements are known to be the same, so that one is enough
 */
record Fill(Shape shape, Type type, boolean uniform) {
  Tensor integers(IntToLongFunction element) {
    return with((buffer, i) -> buffer.setLong(i, element.applyAsLong(i)));
  }

  Tensor floats(IntToDoubleFunction element) {
    return with((buffer, i) -> buffer.setDouble(i, element.applyAsDouble(i)));
  }

  private Tensor with(ObjIntConsumer<TensorBuffer> setter) {
    boolean once = uniform && shape.elementCount() > 0;
    TensorBuffer buffer = TensorBuffer.zeros(type, once ? Shape.of() : shape);
    for (int i = 0; i < buffer.size(); i++) {
      try {
        setter.accept(buffer, i);
      } catch (Undefined undefined) {
        throw undefined.at(shape, i);
      }
    }
    return once ? Layouts.splat(buffer.finish(), shape) : buffer.finish();
  }
}
