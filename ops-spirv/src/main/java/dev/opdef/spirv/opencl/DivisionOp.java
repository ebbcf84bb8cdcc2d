package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of the quotient of two numbers. */
public interface DivisionOp extends UniformOp {
  /** The dividend. */
  @Operand
  Value<Type> x();

  /** The divisor. */
  @Operand
  Value<Type> y();
}
