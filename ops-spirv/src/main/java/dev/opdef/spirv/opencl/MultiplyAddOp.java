package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** Adds a number to a product. */
public interface MultiplyAddOp extends UniformOp {
  /** One factor. */
  @Operand
  Value<Type> a();

  /** The other factor. */
  @Operand
  Value<Type> b();

  /** What is added to the product. */
  @Operand
  Value<Type> c();
}
