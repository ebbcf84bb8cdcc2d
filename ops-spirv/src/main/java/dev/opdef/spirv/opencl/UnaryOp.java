package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of one number. */
@Format("$x `:` type($x) attr-dict")
public interface UnaryOp extends UniformOp {
  /** The number at which the function is taken. */
  @Operand
  Value<Type> x();
}
