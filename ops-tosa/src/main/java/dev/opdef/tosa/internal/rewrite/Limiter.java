package dev.opdef.tosa.internal.rewrite;

import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.NanMode;
import dev.opdef.tosa.TosaSetters;
import java.math.BigInteger;
import java.util.Optional;

/** What a clamp does to each element. */
public record Limiter(TypedAttribute low, TypedAttribute high, NanMode nans) {
  /** Returns the settings of a clamp. */
  public static Limiter of(ClampOp op) {
    return new Limiter(op.minVal(), op.maxVal(), op.nanMode());
  }

  /** Gives a clamp these settings, and another input. */
  public void applyTo(ClampOp op, Value<TensorType> input) {
    TosaSetters.setClampInput(op, input);
    TosaSetters.setClampMinVal(op, low);
    TosaSetters.setClampMaxVal(op, high);
    TosaSetters.setClampNanMode(op, nans);
  }

  /** Returns whether each element comes out as it went in. */
  public boolean changesNothing() {
    if (low instanceof IntegerAttribute least && high instanceof IntegerAttribute greatest) {
      BigInteger count = greatest.bigValue().subtract(least.bigValue()).add(BigInteger.ONE);
      return low.type() instanceof IntegerType type && count.bitLength() > type.width();
    }
    return isExact()
        && !nans.ignoresNan()
        && real(low) == Double.NEGATIVE_INFINITY
        && real(high) == Double.POSITIVE_INFINITY;
  }

  /** Returns what does the work of another limiter and then of this one, if anything can. */
  public Optional<Limiter> after(Limiter first) {
    if (!isExact()) {
      return Optional.empty();
    }
    Limiter both =
        new Limiter(
            limit(first.low), limit(first.high), first.nans.ignoresNan() ? first.nans : nans);
    boolean replacesNanLate =
        low instanceof FloatAttribute && !first.nans.ignoresNan() && nans.ignoresNan();
    return replacesNanLate && !both.low.equals(low) ? Optional.empty() : Optional.of(both);
  }

  /** A float that is wider than a double would be compared after rounding. */
  private boolean isExact() {
    return !(low.type() instanceof FloatType type && type.width() > Double.SIZE);
  }

  private TypedAttribute limit(TypedAttribute number) {
    TypedAttribute raised = isLess(number, low) ? low : number;
    return isLess(high, raised) ? high : raised;
  }

  private static boolean isLess(TypedAttribute left, TypedAttribute right) {
    return left instanceof IntegerAttribute integer
        ? integer.bigValue().compareTo(((IntegerAttribute) right).bigValue()) < 0
        : Double.compare(real(left), real(right)) < 0;
  }

  private static double real(TypedAttribute number) {
    return ((FloatAttribute) number).doubleValue();
  }
}
