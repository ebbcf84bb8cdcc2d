package dev.opdef.glsl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.SameTypeUpToSign;

/** A function of two integers of any signedness, applied to each pair of components. */
@Pure
@SameTypeUpToSign
@Where(is = IntegerOrVector.class)
@Group("Integer functions")
@Format("operands attr-dict `:` shared-type(type($lhs) `,` type($rhs) `->` type($result))")
public interface IntegerBinaryOp extends GlOp {
  /** The first argument. */
  @Operand
  Value<Type> lhs();

  /** The second argument. */
  @Operand
  Value<Type> rhs();

  /** The function's value. */
  @Result
  Value<Type> result();

  /** By default the result has the type of the first operand. */
  @Infer(verified = false)
  default Type defaultResultType() {
    return lhs().type();
  }
}
