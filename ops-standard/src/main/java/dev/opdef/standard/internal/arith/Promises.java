package dev.opdef.standard.internal.arith;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.arith.FastMath;
import dev.opdef.standard.arith.Overflow;
import java.util.Set;
import java.util.stream.Stream;

/** What an op takes for granted. Where that is false, its result would be poison. */
public final class Promises {
  private Promises() {}

  /** Requires that no kind of overflow has happened which the flags rule out. */
  public static void noWrap(Set<Overflow> flags, boolean asSigned, boolean asUnsigned) {
    Undefined.unless(
        !(asSigned && flags.contains(Overflow.NO_SIGNED_WRAP)),
        "the signed result overflows, which 'nsw' rules out");
    Undefined.unless(
        !(asUnsigned && flags.contains(Overflow.NO_UNSIGNED_WRAP)),
        "the unsigned result overflows, which 'nuw' rules out");
  }

  public static void noRemainder(boolean exact, long remainder) {
    Undefined.unless(!exact || remainder == 0, "there is a remainder, which 'exact' rules out");
  }

  /** Returns the unsigned distance of a shift, which must be below the width. */
  public static int distance(long distance, int width) {
    if (Long.compareUnsigned(distance, width) >= 0) {
      throw Undefined.because("it shifts by the width of %s bits or more", width);
    }
    return (int) distance;
  }

  /** Requires that no operand or result of an op holds a float which the flags rule out. */
  public static void noSpecialFloats(Operation op, Set<FastMath> flags, Evaluation run) {
    boolean noNans = flags.contains(FastMath.NO_NANS);
    boolean noInfinities = flags.contains(FastMath.NO_INFINITIES);
    if (noNans || noInfinities) {
      for (Value<?> value : Stream.concat(op.operands().stream(), op.results().stream()).toList()) {
        if (run.valueOf(value) instanceof Tensor tensor
            && tensor.elementType() instanceof FloatType) {
          requireNone(noNans, noInfinities, tensor);
        }
      }
    }
  }

  private static void requireNone(boolean noNans, boolean noInfinities, Tensor tensor) {
    int count = tensor.isSplat() ? Math.min(tensor.size(), 1) : tensor.size();
    for (int i = 0; i < count; i++) {
      double value = tensor.doubleAt(i);
      if ((noNans && Double.isNaN(value)) || (noInfinities && Double.isInfinite(value))) {
        throw Undefined.because(
                "an operand or result is %s, which '%s' rules out",
                value, Double.isNaN(value) ? "nnan" : "ninf")
            .at(tensor.shape(), i);
      }
    }
  }
}
