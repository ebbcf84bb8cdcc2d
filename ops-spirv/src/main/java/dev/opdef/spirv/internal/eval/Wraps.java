package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.binary.DecorationNames;
import java.math.BigInteger;
import java.util.function.BinaryOperator;

/** Holds integer arithmetic to the decorations which promise that it does not wrap around. */
public final class Wraps {
  private static final String SIGNED = DecorationNames.of(Decoration.NO_SIGNED_WRAP);
  private static final String UNSIGNED = DecorationNames.of(Decoration.NO_UNSIGNED_WRAP);

  private Wraps() {}

  /** Throws if an op breaks its promise for two operands. */
  public static void check(
      Operation op, BinaryOperator<BigInteger> exact, long a, long b, int width) {
    DictionaryAttribute decorations = op.extraAttributes();
    if (decorations.get(SIGNED).isPresent()) {
      BigInteger result = exact.apply(Whole.signed(a, width), Whole.signed(b, width));
      Undefined.unless(Whole.fitsSigned(result, width), "it overflows under NoSignedWrap");
    }
    if (decorations.get(UNSIGNED).isPresent()) {
      BigInteger result = exact.apply(Whole.unsigned(a, width), Whole.unsigned(b, width));
      Undefined.unless(Whole.fitsUnsigned(result, width), "it overflows under NoUnsignedWrap");
    }
  }
}
