package dev.opdef.standard.internal.arith;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.standard.internal.shaped.Sizes;

/** Picks elements from two tensors. The one that is not picked may be undefined. */
public final class Selections {
  private Selections() {}

  public static Tensor byElement(Tensor condition, Tensor ifTrue, Tensor ifFalse) {
    Sizes.requireEqual(condition.shape(), ifTrue.shape());
    Sizes.requireEqual(condition.shape(), ifFalse.shape());
    if (condition.isSplat() && condition.size() > 0) {
      return condition.booleanAt(0) ? ifTrue : ifFalse;
    }
    TensorBuffer picked = TensorBuffer.zeros(ifTrue.elementType(), condition.shape());
    for (int i = 0; i < condition.size(); i++) {
      picked.copy(i, condition.booleanAt(i) ? ifTrue : ifFalse, i, 1);
    }
    return picked.finish();
  }
}
