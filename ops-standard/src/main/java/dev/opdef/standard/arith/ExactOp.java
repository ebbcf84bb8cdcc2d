package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Unit;

/** A division or right shift, which can promise that it leaves no remainder. */
@Format("$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)")
public interface ExactOp extends IntegerBinaryOp {
  /** Whether a remainder makes the result poison. */
  @Attr(name = "isExact")
  @Unit
  boolean isExact();
}
