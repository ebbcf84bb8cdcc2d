package dev.opdef.glsl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of two floats of any width, or of vectors of them. */
public interface FloatBinaryOp extends FloatFunctionOp {
  /** The first argument. */
  @Operand
  Value<Type> lhs();

  /** The second argument. */
  @Operand
  Value<Type> rhs();
}
