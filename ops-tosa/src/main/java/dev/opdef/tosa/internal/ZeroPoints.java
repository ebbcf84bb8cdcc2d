package dev.opdef.tosa.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Optional;

/** The values that a zero point may have. */
public final class ZeroPoints {
  /** The rule of {@link #requireOfRescaling}, for the reference. */
  public static final String OF_RESCALING =
      """
      A zero point of 8 bits has any value. One of 16 bits is 0, or 32768 if its side is unsigned. A
      wider one is 0.""";

  private ZeroPoints() {}

  /** Checks the zero point of a tensor, if it is among the constants. */
  public static void requireZeroUnlessInt8(
      Operation op,
      ValueMember tensor,
      ValueMember zeroPoint,
      Constants constants,
      Diagnostics out) {
    Value<?> value = zeroPoint.value(op);
    Optional<Attribute> nonZero =
        Elements.integerWidth(value) == 8 ? Optional.empty() : constants.nonZero(value);
    if (nonZero.isPresent()) {
      throw out.error(
          "needs "
              + zeroPoint
              + " to be 0, as "
              + tensor
              + " is not of i8, but got "
              + nonZero.get());
    }
  }

  /** Checks the zero point of a rescaling's input or output, if it is known. */
  public static void requireOfRescaling(
      String side, Type element, boolean unsigned, long value, Diagnostics out) {
    int width = ((IntegerType) element).width();
    boolean mayBeHalf = width == 16 && unsigned;
    out.require(
        width == 8
            || value == 0
            || !Sizes.known(value)
            || (mayBeHalf && (short) value == Short.MIN_VALUE),
        "needs %s_zp to be %s for %s %s, but got %s",
        side,
        mayBeHalf ? "0 or 32768" : "0",
        unsigned ? "unsigned" : "signed",
        element,
        value);
  }
}
