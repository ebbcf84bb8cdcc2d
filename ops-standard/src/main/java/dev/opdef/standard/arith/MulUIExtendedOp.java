package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.ir.eval.Scalars;

/** Multiplies two unsigned integers to a product of twice their width. */
@Op(name = "mului_extended")
@Example(
    value = "%low, %high = arith.mului_extended %a, %b : i8",
    given = {"-100", "5"},
    gives = {"12", "3"})
public interface MulUIExtendedOp extends ExtendedProductOp {
  @Evaluate(result = "high")
  static long highHalf(@Unsigned long a, @Unsigned long b, @Of("high") int width) {
    return Scalars.unsignedHighProduct(a, b, width);
  }
}
