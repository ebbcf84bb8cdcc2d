package dev.opdef.ir.rule;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntPredicate;

/** The integers in, and the length of, an attribute or a parameter's Java value. */
final class Measures {
  static final long NO_LENGTH = -1;

  private Measures() {}

  /** Returns whether each integer in {@code subject} compares with {@code bound} as allowed. */
  static boolean allWithin(Object subject, long bound, IntPredicate allowed) {
    if (subject instanceof IntegerAttribute integer) {
      return allowed.test(
          integer.fitsLong()
              ? Long.compare(integer.longValue(), bound)
              : integer.bigValue().signum());
    }
    if (subject instanceof DenseArrayAttribute array) {
      for (int i = 0; i < array.size(); i++) {
        if (!allWithin(array.elementAt(i), bound, allowed)) {
          return false;
        }
      }
      return true;
    }
    if (subject instanceof DenseElementsAttribute elements) {
      long distinct = elements.isSplat() ? Math.min(1, elements.size()) : elements.size();
      for (long i = 0; i < distinct; i++) {
        if (!allWithin(elements.elementAt(i), bound, allowed)) {
          return false;
        }
      }
      return true;
    }
    if (subject instanceof ArrayAttribute array) {
      return allWithin(array.elements(), bound, allowed);
    }
    if (subject instanceof List<?> list) {
      return list.stream().allMatch(each -> allWithin(each, bound, allowed));
    }
    if (subject instanceof BigInteger big) {
      return allowed.test(big.compareTo(BigInteger.valueOf(bound)));
    }
    if (subject instanceof Double || subject instanceof Float) {
      return false;
    }
    return subject instanceof Number number
        && allowed.test(Long.compare(number.longValue(), bound));
  }

  /** Returns the number of elements of an array of any sort, or {@link #NO_LENGTH}. */
  static long length(Object subject) {
    if (subject instanceof DenseArrayAttribute array) {
      return array.size();
    }
    if (subject instanceof ElementsAttribute elements) {
      return elements.type().shape().elementCount();
    }
    if (subject instanceof ArrayAttribute array) {
      return array.elements().size();
    }
    return subject instanceof List<?> list ? list.size() : NO_LENGTH;
  }
}
