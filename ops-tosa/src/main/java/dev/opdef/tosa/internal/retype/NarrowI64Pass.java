package dev.opdef.tosa.internal.retype;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;

/**
 * Makes tosa ops work on {@code i32} in place of {@code i64}, which inputs are taken to fit.
 *
 * @param aggressiveRewrite also ops and constants whose values may change
 * @param convertFunctionBoundaries also the signatures of functions, in place of casts there
 */
@PassDef(name = "tosa-narrow-i64-to-i32")
public record NarrowI64Pass(boolean aggressiveRewrite, boolean convertFunctionBoundaries)
    implements Narrowing {
  @Override
  public Type convertElement(Type element) {
    if (!(element instanceof IntegerType integer) || integer.width() != Long.SIZE) {
      return element;
    }
    return integer.isUnsigned()
        ? IntegerType.unsigned(Integer.SIZE)
        : integer.isSigned() ? IntegerType.signed(Integer.SIZE) : IntegerType.I32;
  }
}
