package dev.opdef.tosa.internal.rewrite;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Limit;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.List;
import java.util.Optional;

/** Moves the work of a pad into the convolution or the pooling that takes its result. */
public final class WindowPadding {
  private WindowPadding() {}

  /** Returns whether a convolution reads a value as it reads its own padding. */
  public static boolean isZeroPoint(Tensor value, Tensor zeroPoint) {
    return value.elementType() instanceof FloatType
        ? value.doubleAt(0) == 0
        : value.element(0).equals(zeroPoint.element(0));
  }

  /** Returns whether a value is no greater than any other. Even -inf beats an ignored NaN. */
  public static boolean neverWins(Tensor value, NanPolicy nans) {
    return value.elementType() instanceof FloatType
        ? value.doubleAt(0) == Double.NEGATIVE_INFINITY && !nans.ignoresNan()
        : value.longAt(0) == Ints.least(value.elementType());
  }

  /**
   * Builds an op that pads for itself, unless batches or channels are padded, or it would then be
   * beyond level 8k.
   *
   * @param own the op's padding of each spatial dimension
   * @param padding what the pad adds to each dimension of {@code input}
   */
  public static <O extends TensorOp> Optional<O> absorb(
      O op, List<Long> own, Value<TensorType> input, long[] padding, Builder builder) {
    if (padding.length != own.size() + 4) {
      return Optional.empty();
    }
    long[] sums = new long[own.size()];
    for (int i = 0; i < padding.length; i++) {
      int side = i - 2;
      boolean isSpatial = side >= 0 && side < sums.length;
      long room = isSpatial ? Limit.MAX_KERNEL.at(Level.EIGHT_K) - own.get(side) : 0;
      if (padding[i] < 0 || padding[i] > room) {
        return Optional.empty();
      } else if (isSpatial) {
        sums[side] = own.get(side) + padding[i];
      }
    }
    return Replacements.edited(
        op,
        builder,
        copy -> {
          copy.setOperands("input", List.of(input));
          copy.setAttribute("pad", DenseArrayAttribute.ofLongs(sums));
        });
  }
}
