package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.internal.opencl.PointerRules;

/** A function whose second answer has the type of the first. */
public interface StoresFloatOp extends TwoAnswersOp {
  /** A typed pointer leads to the type of {@code x}. */
  @Verify
  default void storesFloat(Diagnostics out) {
    PointerRules.requirePointee(pointer().type(), x().type(), out);
  }
}
