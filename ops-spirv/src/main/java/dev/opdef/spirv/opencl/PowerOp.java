package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** Raises a number to a power. */
public interface PowerOp extends UniformOp {
  /** The base. */
  @Operand
  Value<Type> x();

  /** The exponent. */
  @Operand
  Value<Type> y();
}
