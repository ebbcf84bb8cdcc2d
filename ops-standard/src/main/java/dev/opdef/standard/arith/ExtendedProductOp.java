package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import java.util.List;

/** A multiplication that keeps all bits of the product, in two halves. */
@Pure
@Group("Integers")
@Commutative
@AllTypesMatch({"lhs", "rhs", "low", "high"})
@Where(is = IntegerLike.class)
@Format("$lhs `,` $rhs attr-dict `:` type($lhs)")
@Describe(member = "lhs", as = "One factor.")
@Describe(member = "rhs", as = "The other factor.")
public interface ExtendedProductOp extends BinaryOp {
  /** The less significant half. */
  @Result(hint = "low")
  Value<?> low();

  /** The more significant half. */
  @Result(hint = "high")
  Value<?> high();

  @Evaluate(result = "low")
  static long lowHalf(long a, long b) {
    return a * b;
  }

  /** Both halves of a product with zero are zero. */
  @Rewrite
  @When(at = "rhs", is = "0")
  @Example(
      value =
          """
            %zero = arith.constant 0 : i8
            %low, %high = arith.mulsi_extended %a, %zero : i8""",
      becomes =
          """
            %zero = arith.constant 0 : i8
            %zero, %zero""")
  default List<Value<?>> ofZero() {
    return List.of(rhs(), rhs());
  }

  /** If the high half is not used, a plain product does. */
  @Rewrite
  @Example(
      value =
          """
            %low, %high = arith.mului_extended %a, %b : i8
            %r = arith.addi %low, %a : i8""",
      becomes =
          """
            %low = arith.muli %a, %b : i8
            %r = arith.addi %low, %a : i8""")
  default void ofLowHalfOnly(ArithOps arith) {
    if (!high().isUsed()) {
      low().replaceAllUsesWith(arith.muli(lhs(), rhs()).result());
      erase();
    }
  }
}
