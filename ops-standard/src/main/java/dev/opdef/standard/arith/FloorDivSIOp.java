package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.standard.internal.arith.Divisors;

/**
 * Divides signed integers, and rounds down: -7 by 2 is -4.
 *
 * <p>Dividing by zero is undefined behavior, and so is dividing the lowest value by -1.
 */
@Op(name = "floordivsi")
@Neutral("1")
@Example(
    value = "%r = arith.floordivsi %a, %b : vector<2xi32>",
    given = {"[7, -7]", "[2, 2]"},
    gives = "[3, -4]")
public interface FloorDivSIOp extends SignedDivisionOp {
  @Evaluate
  static long divide(long a, long b, @Of("result") int width) {
    Divisors.requireQuotient(a, b, width);
    return Math.floorDiv(a, b);
  }
}
