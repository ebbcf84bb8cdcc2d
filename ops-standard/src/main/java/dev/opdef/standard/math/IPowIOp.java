package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.standard.arith.IntegerBinaryOp;
import dev.opdef.standard.internal.arith.Divisors;

/**
 * Raises an integer to a power, both read as signed. A negative power is 1 divided by the positive
 * one, rounded toward zero.
 */
@Op(name = "ipowi")
@Pure
@Group("Powers")
@Describe(member = "lhs", as = "The base.")
@Describe(member = "rhs", as = "The exponent, read as signed.")
@Describe(member = "result", as = "The low bits of `lhs` to the power of `rhs`.")
@UndefinedIf("`lhs` is zero and `rhs` is negative")
@Example(
    value = "%r = math.ipowi %a, %b : vector<3xi32>",
    given = {"[-3, 2, -1]", "[3, -1, -5]"},
    gives = "[-27, 0, -1]")
public interface IPowIOp extends IntegerBinaryOp {
  @Evaluate
  static long power(long base, long exponent) {
    if (exponent < 0) {
      Divisors.requireNonZero(base);
      return base == -1 && exponent % 2 == 0 ? 1 : 1 / base;
    }
    long power = 1;
    long factor = base;
    for (long rest = exponent; rest != 0; rest >>= 1) {
      power *= rest % 2 == 0 ? 1 : factor;
      factor *= factor;
    }
    return power;
  }
}
