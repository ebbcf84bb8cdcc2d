package dev.opdef.tosa.internal.retype;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;

/**
 * Makes tosa ops work on {@code f32} in place of {@code f64}, which inputs are taken to fit.
 *
 * @param aggressiveRewrite also ops and constants whose values may change
 * @param convertFunctionBoundaries also the signatures of functions, in place of casts there
 */
@PassDef(name = "tosa-narrow-f64-to-f32")
public record NarrowF64Pass(boolean aggressiveRewrite, boolean convertFunctionBoundaries)
    implements Narrowing {
  @Override
  public Type convertElement(Type element) {
    return element.equals(FloatType.F64) ? FloatType.F32 : element;
  }
}
