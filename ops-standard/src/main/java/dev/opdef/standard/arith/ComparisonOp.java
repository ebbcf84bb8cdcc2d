package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.rule.BoolOfSameShape;

/** An op that asks a question about two values of one type. */
@Pure
@Group("Constants and choices")
@SameTypeOperands
@TypesMatchWith(
    summary = "result type has i1 element type and same shape as operands",
    from = "lhs",
    to = "result",
    by = BoolOfSameShape.class)
@Describe(member = "lhs", as = "The left side of the comparison.")
@Describe(member = "rhs", as = "Its right side.")
public interface ComparisonOp extends BinaryOp {
  /** For each element, whether the relation holds. */
  @Result
  @BoolLike
  Value<?> result();
}
