package dev.opdef.glsl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Where;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.SameTypeUpToSign;

/** A function of one integer of any signedness, applied to each component. */
@SameTypeUpToSign
@Where(is = IntegerOrVector.class)
@Group("Integer functions")
@Format("$operand `:` shared-type(type($operand) `->` type($result)) attr-dict")
public interface IntegerUnaryOp extends GlUnaryOp {
  /** By default the result has the type of {@code operand}. */
  @Infer(verified = false)
  default Type defaultResultType() {
    return operand().type();
  }
}
