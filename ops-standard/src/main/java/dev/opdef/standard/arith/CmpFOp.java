package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;

/** Compares two floats. */
@Op(name = "cmpf")
@Where(
    members = {"lhs", "rhs"},
    is = FloatLike.class)
@Format("$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")
@Example("%r = arith.cmpf olt, %a, %b : f32")
@Example("%r = arith.cmpf une, %a, %b fastmath<nsz> : tensor<4xf16>")
public interface CmpFOp extends ComparisonOp, FastMathOp {
  /** The question. */
  @Attr
  FloatPredicate predicate();
}
