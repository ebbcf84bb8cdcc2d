package dev.opdef.glsl;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of three values of one shape. */
@Pure
public interface GlTernaryOp extends GlOp {
  /** The first argument. */
  @Operand
  Value<Type> x();

  /** The second argument. */
  @Operand
  Value<Type> y();

  /** The third argument. */
  @Operand
  Value<Type> z();

  /** The function's value. */
  @Result
  Value<Type> result();
}
