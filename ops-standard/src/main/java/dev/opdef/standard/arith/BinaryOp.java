package dev.opdef.standard.arith;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;

/** An op on two values. */
public interface BinaryOp extends ElementwiseOp {
  /** The left side. */
  @Operand
  Value<?> lhs();

  /** The right side. */
  @Operand
  Value<?> rhs();
}
