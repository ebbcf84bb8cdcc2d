package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** Adds two integers. */
@Op(name = "addi")
@Commutative
@Example(
    value = "%r = arith.addi %a, %b : vector<2xi8>",
    given = {"[2, 127]", "[3, 1]"},
    gives = "[5, -128]")
@Example(
    value = "%r = arith.addi %a, %b overflow<nsw, nuw> : vector<4xi8>",
    given = {"[1, 2, 3, 127]", "1"},
    gives = "undefined")
public interface AddIOp extends WrappingOp {
  @Evaluate
  static long add(
      long a, long b, @Of("result") int width, @Of("overflowFlags") Set<Overflow> flags) {
    long sum = Scalars.signed(a + b, width);
    Promises.noWrap(flags, ((a ^ sum) & (b ^ sum)) < 0, Long.compareUnsigned(sum, a) < 0);
    return sum;
  }
}
