package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;

/** Multiplies two signed integers to a product of twice their width. */
@Op(name = "mulsi_extended")
@Example(
    value = "%low, %high = arith.mulsi_extended %a, %b : i8",
    given = {"-100", "5"},
    gives = {"12", "-2"})
public interface MulSIExtendedOp extends ExtendedProductOp {
  @Evaluate(result = "high")
  static long highHalf(long a, long b, @Of("high") int width) {
    return Scalars.highProduct(a, b, width);
  }
}
