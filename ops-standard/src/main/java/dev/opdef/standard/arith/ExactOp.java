package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Unit;

/** A division or right shift, which can promise that it leaves no remainder. */
@Format("$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)")
@UndefinedIf("it is `exact` and leaves a remainder, which gives poison")
public interface ExactOp extends IntegerBinaryOp {
  /** A promise that there is no remainder, spelled {@code exact}. */
  @Attr(name = "isExact")
  @Unit
  boolean isExact();
}
