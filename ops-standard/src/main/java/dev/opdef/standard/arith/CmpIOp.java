package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;

/** Compares two integers. */
@Op(name = "cmpi")
@Where(
    members = {"lhs", "rhs"},
    is = IntegerLike.class)
@Format("$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
@Example("%r = arith.cmpi slt, %a, %b : i32")
@Example("%r = arith.cmpi eq, %a, %b : vector<4xindex>")
public interface CmpIOp extends ComparisonOp {
  /** The question. */
  @Attr
  IntegerPredicate predicate();
}
