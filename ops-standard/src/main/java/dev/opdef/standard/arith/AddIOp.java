package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** Adds two integers. */
@Op(name = "addi")
@Neutral("0")
@Describe(member = "lhs", as = "One term.")
@Describe(member = "rhs", as = "The other term.")
@Describe(member = "result", as = "The low bits of `lhs + rhs`.")
@Example(
    value = "%r = arith.addi %a, %b : vector<2xi8>",
    given = {"[2, 127]", "[3, 1]"},
    gives = "[5, -128]")
@Example(
    value = "%r = arith.addi %a, %b overflow<nsw, nuw> : vector<4xi8>",
    given = {"[1, 2, 3, 127]", "1"},
    gives = "undefined")
public interface AddIOp extends WrappingOp, AssociativeOp {
  @Evaluate
  static long add(
      long a, long b, @Of("result") int width, @Of("overflowFlags") Set<Overflow> flags) {
    long sum = Scalars.signed(a + b, width);
    Promises.noWrap(flags, ((a ^ sum) & (b ^ sum)) < 0, Long.compareUnsigned(sum, a) < 0);
    return sum;
  }

  /** What was taken away comes back. */
  @Rewrite
  @Example(
      value =
          """
            %d = arith.subi %a, %b : i8
            %r = arith.addi %d, %b : i8""",
      becomes = "%a")
  default Value<?> ofDifference(
      @From("lhs") SubIOp difference, @From({"lhs.rhs", "rhs"}) Value<?> same) {
    return difference.lhs();
  }

  /** Adding a negation is subtracting. */
  @Rewrite
  @When(at = "rhs.lhs", is = "0")
  @Example(
      value =
          """
            %zero = arith.constant 0 : i8
            %n = arith.subi %zero, %b : i8
            %r = arith.addi %a, %n : i8""",
      becomes = "%r = arith.subi %a, %b : i8")
  default SubIOp ofNegation(@From("rhs") SubIOp negation, ArithOps arith) {
    return arith.subi(lhs(), negation.rhs());
  }
}
