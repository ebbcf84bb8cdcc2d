package dev.opdef.glsl;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of one value, whose result has the operand's shape. */
@Pure
public interface GlUnaryOp extends GlOp {
  /** The number to map, or a vector whose components are each mapped alike. */
  @Operand
  Value<Type> operand();

  /** The function's value. */
  @Result
  Value<Type> result();
}
