package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** A function of two numbers. */
public interface PairOp extends UniformOp {
  /** One number. */
  @Operand
  Value<Type> x();

  /** The other number. */
  @Operand
  Value<Type> y();
}
