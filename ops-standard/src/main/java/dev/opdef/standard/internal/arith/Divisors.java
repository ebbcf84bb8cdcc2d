package dev.opdef.standard.internal.arith;

import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import java.math.BigInteger;

/** What is known of the right side of a division. */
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
}
