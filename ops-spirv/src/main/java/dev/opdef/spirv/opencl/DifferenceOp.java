package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of the difference of two numbers. */
public interface DifferenceOp extends UniformOp {
  /** The number to subtract from. */
  @Operand
  Value<Type> x();

  /** The number to subtract. */
  @Operand
  Value<Type> y();
}
