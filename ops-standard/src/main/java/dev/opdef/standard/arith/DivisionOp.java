package dev.opdef.standard.arith;

import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.standard.internal.arith.Divisors;

/** An op that divides the left integer by the right one, which must not be zero. */
public interface DivisionOp extends IntegerBinaryOp, ConditionallySpeculatable {
  /** It may run ahead of time if the divisor is a constant other than zero. */
  @Override
  default boolean isSpeculatable() {
    return Divisors.isNever(0, rhs());
  }
}
