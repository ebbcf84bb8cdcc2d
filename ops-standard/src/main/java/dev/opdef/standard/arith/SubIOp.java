package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** Subtracts the right integer from the left one. */
@Op(name = "subi")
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
}
