package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.spirv.eval.Aggregate;
import java.util.function.LongBinaryOperator;

/** Computes a result of twice the width as a struct of two vectors or scalars. */
public final class Halves {
  /** Gives the upper half for two unsigned integers of a width. */
  @FunctionalInterface
  public interface Upper {
    long of(long a, long b, int width);
  }

  private Halves() {}

  /** Returns the lower halves, and then the upper ones. */
  public static Aggregate of(Tensor first, Tensor second, LongBinaryOperator lower, Upper upper) {
    int width = Scalars.width(first.elementType());
    TensorBuffer low = TensorBuffer.zeros(first.elementType(), first.shape());
    TensorBuffer high = TensorBuffer.zeros(first.elementType(), first.shape());
    for (int i = 0; i < first.size(); i++) {
      low.setBits(i, lower.applyAsLong(first.bitsAt(i), second.bitsAt(i)));
      high.setBits(i, upper.of(first.bitsAt(i), second.bitsAt(i), width));
    }
    return Aggregate.of(low.finish(), high.finish());
  }
}
