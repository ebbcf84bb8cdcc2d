package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.standard.arith.BoolLike;
import dev.opdef.standard.arith.FastMathOp;
import dev.opdef.standard.arith.FloatLike;
import dev.opdef.standard.arith.UnaryOp;

/** An op that asks what kind of number a float is. */
@Group("Floats")
@TypesMatchWith(
    summary = "result type has i1 element type and same shape as operands",
    from = "operand",
    to = "result",
    by = BoolOfSameShape.class)
@Where(members = "operand", is = FloatLike.class)
@Format("$operand attr-dict `:` type($operand)")
@Describe(member = "operand", as = "The float to test.")
public interface ClassificationOp extends UnaryOp, FastMathOp {
  /** For each element, whether the test holds. */
  @Result
  @BoolLike
  Value<?> result();
}
