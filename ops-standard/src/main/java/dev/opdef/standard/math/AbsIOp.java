package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;

/** The magnitude of a signed integer. The lowest value stays as it is. */
@Op(name = "absi")
@Idempotent
@Describe(member = "operand", as = "The integer, read as signed.")
@Describe(member = "result", as = "`operand` if it is not negative, and otherwise `-operand`.")
@Example(
    value = "%r = math.absi %a : vector<3xi8>",
    given = "[5, -5, -128]",
    gives = "[5, 5, -128]")
public interface AbsIOp extends IntegerUnaryOp {
  @Evaluate
  static long magnitude(long x) {
    return Math.abs(x);
  }
}
