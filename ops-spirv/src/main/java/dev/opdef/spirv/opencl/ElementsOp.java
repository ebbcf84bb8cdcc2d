package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.type.PointerLikeType;

/** Loads or stores numbers that lie side by side in an array. */
@Group("Memory and printing")
@UndefinedIf("an element lies outside the array, or the address is not aligned")
public interface ElementsOp extends ClOp {
  /**
   * How far from the pointer they start, in steps of their own number. It is as wide as an address.
   */
  @Operand
  @SpirvInteger
  Value<Type> offset();

  /** The start of the array. */
  @Operand
  Value<PointerLikeType> p();

  /** The offset is as wide as the module's addresses. */
  @Verify
  default void offsetIsSize(Diagnostics out) {
    PointerRules.requireSize(this, offset().type(), out);
  }
}
