package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.rewrite.Rewriter;
import java.util.List;
import java.util.Optional;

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

  /** A product with one has no high half. */
  @Rewrite
  @When(at = "rhs", is = "1")
  @Example(
      value =
          """
            %one = arith.constant 1 : i8
            %low, %high = arith.mului_extended %a, %one : i8""",
      becomes =
          """
            %zero = arith.constant 0 : i8
            %a, %zero""")
  default Optional<List<Value<?>>> ofOne(Rewriter rewriter) {
    return rewriter.constant(high().type(), 0).map(zero -> List.of(lhs(), zero));
  }
}
