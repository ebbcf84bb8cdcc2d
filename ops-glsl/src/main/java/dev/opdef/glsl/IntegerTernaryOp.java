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

/** A function of three integers of any signedness, applied to their components alike. */
@Pure
@SameTypeUpToSign
@Where(is = IntegerOrVector.class)
@Group("Integer functions")
@Format("operands attr-dict `:` shared-type(type($x) `,` type($y) `,` type($z) `->` type($result))")
public interface IntegerTernaryOp extends GlOp {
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

  /** By default the result has the type of the first operand. */
  @Infer(verified = false)
  default Type defaultResultType() {
    return x().type();
  }
}
