package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.standard.internal.arith.Divisors;

/** An op that divides the left integer by the right one, which must not be zero. */
@Describe(member = "lhs", as = "The dividend.")
@Describe(member = "rhs", as = "The divisor.")
@UndefinedIf("`rhs` is zero, which is undefined behavior")
public interface DivisionOp extends IntegerBinaryOp, ConditionallySpeculatable {
  /** It may run ahead of time if the divisor is a constant other than zero. */
  @Override
  default boolean isSpeculatable() {
    return Divisors.isNever(0, rhs());
  }
}
