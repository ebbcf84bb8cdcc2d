package dev.opdef.standard.arith;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;

/** An op on two values. */
public interface BinaryOp extends ElementwiseOp {
  /** The value on the left of the operator. */
  @Operand
  Value<?> lhs();

  /** The value on its right. */
  @Operand
  Value<?> rhs();
}
