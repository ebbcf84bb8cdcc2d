package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.standard.internal.arith.Divisors;

/**
 * Divides signed integers, and rounds up: 7 by 2 is 4, and -7 by 2 is -3.
 *
 * <p>Dividing by zero is undefined behavior, and so is dividing the lowest value by -1.
 */
@Op(name = "ceildivsi")
@Neutral("1")
@Example(
    value = "%r = arith.ceildivsi %a, %b : vector<2xi32>",
    given = {"[7, -7]", "[2, 2]"},
    gives = "[4, -3]")
public interface CeilDivSIOp extends SignedDivisionOp {
  @Evaluate
  static long divide(long a, long b, @Of("result") int width) {
    Divisors.requireQuotient(a, b, width);
    return Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1);
  }
}
