package dev.opdef.standard.internal.arith;

import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import java.math.BigInteger;

/** The right side of a division: what it must be, and what is known of it. */
public final class Divisors {
  private Divisors() {}

  /**
   * Returns whether a value is one constant in all its elements, and not a certain signed number.
   */
  public static boolean isNever(long number, Value<?> divisor) {
    Attribute constant = Values.constantOf(divisor).orElse(null);
    if (constant instanceof DenseElementsAttribute dense && dense.isSplat() && dense.size() > 0) {
      constant = dense.elementAt(0);
    }
    // In i1, the signed number -1 is spelled true.
    return constant instanceof IntegerAttribute known
        && !known.equals(IntegerAttribute.ofBits(known.type(), number))
        && !known.bigValue().equals(BigInteger.valueOf(number));
  }

  public static void requireNonZero(long divisor) {
    Undefined.unless(divisor != 0, "division by zero");
  }

  /** Requires that two signed integers of a width have a quotient of that width. */
  public static void requireQuotient(long dividend, long divisor, int width) {
    requireNonZero(divisor);
    Undefined.unless(
        divisor != -1 || dividend != Scalars.minSigned(width), "the quotient overflows");
  }
}
