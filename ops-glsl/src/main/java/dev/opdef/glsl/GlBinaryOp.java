package dev.opdef.glsl;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of two values of one shape. */
@Pure
public interface GlBinaryOp extends GlOp {
  /** The first argument. */
  @Operand
  Value<Type> lhs();

  /** The second argument. */
  @Operand
  Value<Type> rhs();

  /** The function's value. */
  @Result
  Value<Type> result();
}
