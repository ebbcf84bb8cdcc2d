package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;

/** Sets each bit in which two integers differ. */
@Op(name = "xori")
@Pure
@Neutral("0")
@WithItself("0")
@Describe(member = "lhs", as = "One set of bits.")
@Describe(member = "rhs", as = "The other set of bits.")
@Describe(member = "result", as = "`lhs ^ rhs`.")
@Example(
    value = "%r = arith.xori %a, %b : vector<4xi8>",
    given = {"[12, 12, 5, 0]", "[10, 12, -1, 7]"},
    gives = "[6, 0, -6, 7]")
public interface XOrIOp extends AssociativeOp {
  @Evaluate
  static long xor(long a, long b) {
    return a ^ b;
  }

  /** The same bits are flipped back. */
  @Rewrite
  @Example(
      value =
          """
            %x = arith.xori %a, %b : i8
            %r = arith.xori %x, %b : i8""",
      becomes = "%a")
  default Value<?> ofXor(@From("lhs") XOrIOp inner, @From({"lhs.rhs", "rhs"}) Value<?> same) {
    return inner.lhs();
  }

  /** The negation of a comparison is the opposite one. */
  @Rewrite
  @When(at = "rhs", is = "true")
  @Example(
      value =
          """
            %true = arith.constant true
            %c = arith.cmpi slt, %a, %b : i8
            %r = arith.xori %c, %true : i1""",
      becomes = "%r = arith.cmpi sge, %a, %b : i8")
  default CmpIOp ofComparison(@From("lhs") CmpIOp test, ArithOps arith) {
    return arith.cmpi(test.lhs(), test.rhs(), test.predicate().negated());
  }
}
