package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.rule.Components;

/** A function whose second answer is a 32-bit integer for each component. */
public interface StoresIntegerOp extends TwoAnswersOp {
  /** A typed pointer leads to a 32-bit integer for each component of {@code x}. */
  @Verify
  default void storesInteger(Diagnostics out) {
    PointerRules.requirePointee(
        pointer().type(), Components.like(x().type(), IntegerType.I32), out);
  }
}
