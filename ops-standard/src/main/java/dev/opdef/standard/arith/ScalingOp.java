package dev.opdef.standard.arith;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;

/**
 * A cast between floats and the small floats of a microscaling format, which share a power of two
 * in blocks.
 */
public interface ScalingOp extends FloatCastOp {
  /** The scale of each element, or one for all. Only its exponent counts. */
  @Operand
  Value<?> scale();
}
