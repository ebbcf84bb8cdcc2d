package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Optional;
import java.util.Set;

/** Subtracts the right integer from the left one. */
@Op(name = "subi")
@Neutral("0")
@WithItself("0")
@Describe(member = "lhs", as = "What is subtracted from.")
@Describe(member = "rhs", as = "What is subtracted.")
@Describe(member = "result", as = "The low bits of `lhs - rhs`.")
@Example(
    value = "%r = arith.subi %a, %b : vector<2xi8>",
    given = {"[2, -128]", "[3, 1]"},
    gives = "[-1, 127]")
@Example(
    value = "%r = arith.subi %a, %b overflow<nuw> : index",
    given = {"2", "3"},
    gives = "undefined")
public interface SubIOp extends WrappingOp {
  @Evaluate
  static long subtract(
      long a, long b, @Of("result") int width, @Of("overflowFlags") Set<Overflow> flags) {
    long difference = Scalars.signed(a - b, width);
    Promises.noWrap(flags, ((a ^ b) & (a ^ difference)) < 0, Long.compareUnsigned(a, b) < 0);
    return difference;
  }

  /** What was added is taken away. */
  @Rewrite
  @Example(
      value =
          """
            %s = arith.addi %a, %b : i8
            %r = arith.subi %s, %b : i8""",
      becomes = "%a")
  default Value<?> ofSum(@From("lhs") AddIOp sum, @From({"lhs.rhs", "rhs"}) Value<?> same) {
    return sum.lhs();
  }

  /** Taking away a difference from its left side leaves its right side. */
  @Rewrite
  @Example(
      value =
          """
            %d = arith.subi %a, %b : i8
            %r = arith.subi %a, %d : i8""",
      becomes = "%b")
  default Value<?> ofDifference(
      @From("rhs") SubIOp difference, @From({"rhs.lhs", "lhs"}) Value<?> same) {
    return difference.rhs();
  }

  /** A constant that is taken from a sum joins the one in it. */
  @Rewrite
  @Example(
      value =
          """
            %five = arith.constant 5 : i8
            %two = arith.constant 2 : i8
            %s = arith.addi %x, %five : i8
            %r = arith.subi %s, %two : i8""",
      becomes =
          """
            %three = arith.constant 3 : i8
            %r = arith.addi %x, %three : i8""")
  default Optional<AddIOp> gatherConstants(
      @From("lhs") AddIOp sum,
      @From("lhs.rhs") long added,
      @From("rhs") long taken,
      Rewriter rewriter,
      ArithOps arith) {
    return rewriter.constant(result().type(), added - taken).map(net -> arith.addi(sum.lhs(), net));
  }
}
