package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.tosa.dsl.Supports;

/** Is true where either operand is. */
@Op(name = "logical_or")
@LowersTo(dev.opdef.tosa.spirv.LogicalOrOp.class)
@Idempotent
@Neutral("false")
@Absorbing("true")
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example(
    value = "%y = tosa.logical_or %a, %b : (tensor<2x2xi1>, tensor<1x2xi1>) -> tensor<2x2xi1>",
    given = {"[[true, true], [false, false]]", "[[true, false]]"},
    gives = "[[true, true], [true, false]]")
public interface LogicalOrOp extends LogicalBinaryOp {
  /** Returns whether either holds. */
  @Evaluate
  static boolean or(boolean a, boolean b) {
    return a || b;
  }
}
