package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function whose arguments and value all have one type. */
@Pure
@SameOperandsAndResultType
@Format("operands attr-dict `:` type($result)")
public interface UniformOp extends ClOp {
  /** The function's value. */
  @Result
  Value<Type> result();
}
