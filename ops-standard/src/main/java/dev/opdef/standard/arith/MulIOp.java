package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** Multiplies two integers. */
@Op(name = "muli")
@Neutral("1")
@Absorbing("0")
@Describe(member = "lhs", as = "One factor.")
@Describe(member = "rhs", as = "The other factor.")
@Describe(member = "result", as = "The low bits of `lhs * rhs`.")
@Example(
    value = "%r = arith.muli %a, %b : tensor<?xi8>",
    given = {"[-3, 16]", "[5, 17]"},
    gives = "[-15, 16]")
@Example("%r = arith.muli %a, %b : i8")
public interface MulIOp extends WrappingOp, AssociativeOp {
  @Evaluate
  static long multiply(
      long a, long b, @Of("result") int width, @Of("overflowFlags") Set<Overflow> flags) {
    long product = Scalars.signed(a * b, width);
    long unsignedHigh =
        Scalars.unsignedHighProduct(Scalars.unsigned(a, width), Scalars.unsigned(b, width), width);
    Promises.noWrap(
        flags, Scalars.highProduct(a, b, width) != product >> (Long.SIZE - 1), unsignedHigh != 0);
    return product;
  }
}
