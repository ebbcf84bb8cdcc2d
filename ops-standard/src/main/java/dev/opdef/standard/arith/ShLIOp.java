package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** Shifts the bits of an integer to the left, and fills up with zeros. */
@Op(name = "shli")
@Neutral("0")
@Describe(member = "lhs", as = "The bits to move.")
@Describe(member = "rhs", as = "The distance, read as unsigned.")
@Describe(member = "result", as = "The low bits of `lhs * 2^rhs`.")
@UndefinedIf("`rhs` is not less than the width of the type, which gives poison")
@Example(
    value = "%r = arith.shli %a, %b : vector<2xi8>",
    given = {"[5, 5]", "[3, 6]"},
    gives = "[40, 64]")
@Example(
    value = "%r = arith.shli %a, %b : i32",
    given = {"1", "32"},
    gives = "undefined")
public interface ShLIOp extends WrappingOp {
  @Evaluate
  static long shift(
      long a, @Unsigned long b, @Of("result") int width, @Of("overflowFlags") Set<Overflow> flags) {
    int distance = Promises.distance(b, width);
    long shifted = Scalars.signed(a << distance, width);
    Promises.noWrap(
        flags,
        shifted >> distance != a,
        Scalars.unsigned(shifted, width) >>> distance != Scalars.unsigned(a, width));
    return shifted;
  }
}
