package dev.opdef.glsl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;

/** A function whose arguments and value are floats, or vectors of them, all of one type. */
@Pure
@SameOperandsAndResultType
@Where(is = FloatOrVector.class)
@Group("Common functions")
@Format("operands attr-dict `:` type($result)")
public interface FloatFunctionOp extends GlOp {
  /** The function's value. */
  @Result
  Value<Type> result();
}
