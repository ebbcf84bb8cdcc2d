package dev.opdef.tosa.internal;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Limit;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.List;

/** Holds numbers against the limits of a level. */
public final class Levels {
  private Levels() {}

  /** Checks that a number is within a limit, or unknown. */
  public static void require(String what, long value, Limit limit, Level level, Diagnostics out) {
    if (value > limit.at(level)) {
      throw out.error(
          "failed level check: "
              + what
              + " <= "
              + limit
              + " ("
              + limit.at(level)
              + "), got "
              + value);
    }
  }

  /**
   * Checks the span of a kernel along each axis, whose sizes start at {@code first} in the weight.
   */
  public static void requireKernel(
      Shape weight, int first, long[] dilation, Level level, Diagnostics out) {
    List<String> spans = List.of("dilation_d * KD", "dilation_y * KH", "dilation_x * KW");
    for (int axis = 0; weight.hasRank() && axis < dilation.length; axis++) {
      long span = Sizes.multiply(weight.dim(first + axis), dilation[axis], out);
      require(spans.get(spans.size() - dilation.length + axis), span, Limit.MAX_KERNEL, level, out);
    }
  }

  /** Checks that dimensions 1 and 2 of a tensor, which go by the given names, fit in a kernel. */
  public static void requirePlane(
      Shape shape, String height, String width, Level level, Diagnostics out) {
    if (shape.hasRank()) {
      require(height, shape.dim(1), Limit.MAX_KERNEL, level, out);
      require(width, shape.dim(2), Limit.MAX_KERNEL, level, out);
    }
  }

  /** Checks the rank of a tensor, and its size in bytes if that is known. */
  public static void requireTensor(String role, ShapedType type, Level level, Diagnostics out) {
    if (!type.hasRank()) {
      out.require(level == Level.NONE, "failed level check: unranked tensor");
      return;
    }
    if (type.rank() > Limit.MAX_RANK.at(level)) {
      require(role + " rank(shape)", type.rank(), Limit.MAX_RANK, level, out);
    }
    long maxBytes = -1L >>> (Long.SIZE - Limit.MAX_LOG2_SIZE.at(level));
    if (type.shape().isStatic()
        && type.shape().elementCount() > maxBytes / bytesOf(type.elementType())) {
      throw out.error(
          "failed level check: "
              + role
              + " tensor size (in bytes) <= (1 << MAX_LOG2_SIZE - 1), but '"
              + type
              + "' takes more than "
              + maxBytes);
    }
  }

  private static int bytesOf(Type element) {
    int bits = element instanceof IntegerType integer ? integer.width() : Byte.SIZE;
    return Math.max(1, (element instanceof FloatType real ? real.width() : bits) / Byte.SIZE);
  }
}
