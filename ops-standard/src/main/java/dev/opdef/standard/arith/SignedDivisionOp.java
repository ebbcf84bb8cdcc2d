package dev.opdef.standard.arith;

import dev.opdef.standard.internal.arith.Divisors;

/** A division of signed integers, which overflows for the lowest value divided by -1. */
public interface SignedDivisionOp extends DivisionOp {
  /** It may run ahead of time if the divisor is a constant other than zero and -1. */
  @Override
  default boolean isSpeculatable() {
    return DivisionOp.super.isSpeculatable() && Divisors.isNever(-1, rhs());
  }
}
