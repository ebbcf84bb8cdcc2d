package dev.opdef.glsl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of three floats of any width, or of vectors of them. */
public interface FloatTernaryOp extends FloatFunctionOp {
  /** The first argument. */
  @Operand
  Value<Type> x();

  /** The second argument. */
  @Operand
  Value<Type> y();

  /** The third argument. */
  @Operand
  Value<Type> z();
}
