package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Value;
import dev.opdef.standard.arith.BinaryOp;
import dev.opdef.standard.arith.FastMathOp;
import dev.opdef.standard.arith.FloatLike;
import dev.opdef.standard.arith.IntegerLike;

/** Raises a float to the power of a signed integer. */
@Op(name = "fpowi")
@Group("Powers")
@SameOperandsAndResultShape
@AllTypesMatch({"lhs", "result"})
@Where(
    members = {"lhs", "result"},
    is = FloatLike.class)
@Where(members = "rhs", is = IntegerLike.class)
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")
@Example("%r = math.fpowi %a, %n : vector<4xf32>, vector<4xi32>")
public interface FPowIOp extends BinaryOp, FastMathOp {
  /** The power. */
  @Result
  Value<?> result();
}
