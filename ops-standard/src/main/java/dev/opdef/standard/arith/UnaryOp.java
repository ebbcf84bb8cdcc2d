package dev.opdef.standard.arith;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;

/** An op on one value. */
public interface UnaryOp extends ElementwiseOp {
  /** The value. */
  @Operand
  Value<?> operand();
}
