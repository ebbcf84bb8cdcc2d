package dev.opdef.standard.internal.arith;

import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.standard.arith.ArithOps;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.ArrayList;
import java.util.List;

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

  /** Builds a choice for each pair of values that differ. */
  public static List<Value<?>> between(
      Value<?> condition, List<Value<?>> ifTrue, List<Value<?>> ifFalse, ArithOps arith) {
    List<Value<?>> chosen = new ArrayList<>(ifTrue);
    for (int i = 0; i < chosen.size(); i++) {
      if (ifTrue.get(i) != ifFalse.get(i)) {
        chosen.set(i, arith.select(condition, ifTrue.get(i), ifFalse.get(i)).result());
      }
    }
    return chosen;
  }
}
