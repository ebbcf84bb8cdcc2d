package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** Holds a number between two bounds. */
public interface ClampOp extends UniformOp {
  /** The number to hold. */
  @Operand
  Value<Type> x();

  /** The lower bound. */
  @Operand
  Value<Type> minval();

  /** The upper bound, which must not be below the lower one. */
  @Operand
  Value<Type> maxval();
}
