package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.standard.internal.arith.Promises;

/** Shifts the bits of an integer to the right, and fills up with zeros. */
@Op(name = "shrui")
@Pure
@Neutral("0")
@Describe(member = "lhs", as = "The bits to move.")
@Describe(member = "rhs", as = "The distance, read as unsigned.")
@Describe(member = "result", as = "`lhs / 2^rhs`, read as unsigned and rounded down.")
@UndefinedIf("`rhs` is not less than the width of the type, which gives poison")
@Example(
    value = "%r = arith.shrui %a, %b exact : vector<2xi8>",
    given = {"[40, -128]", "[3, 1]"},
    gives = "[5, 64]")
public interface ShRUIOp extends ExactOp {
  @Evaluate
  static long shift(
      @Unsigned long a, @Unsigned long b, @Of("result") int width, @Of("isExact") boolean exact) {
    int distance = Promises.distance(b, width);
    Promises.noRemainder(exact, a & ~(-1L << distance));
    return a >>> distance;
  }
}
