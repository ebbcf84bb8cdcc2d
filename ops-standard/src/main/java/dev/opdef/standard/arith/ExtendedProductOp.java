package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;

/** A multiplication that keeps all bits of the product, in two halves. */
@Pure
@Group("Integers")
@Commutative
@AllTypesMatch({"lhs", "rhs", "low", "high"})
@Where(is = IntegerLike.class)
@Format("$lhs `,` $rhs attr-dict `:` type($lhs)")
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
}
