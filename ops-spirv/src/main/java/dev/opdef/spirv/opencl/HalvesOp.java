package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.spirv.internal.opencl.PointerRules;

/**
 * Converts from or to an array of 16-bit floats, which needs no capability but {@code
 * Float16Buffer}.
 */
public interface HalvesOp extends ElementsOp {
  /** A typed pointer leads to {@code f16}. */
  @Verify
  default void pointsAtHalves(Diagnostics out) {
    PointerRules.requirePointee(p().type(), FloatType.F16, out);
  }
}
