package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.tosa.dsl.Supports;

/** Is true where the operands differ. */
@Op(name = "logical_xor")
@LowersTo(dev.opdef.tosa.spirv.LogicalXorOp.class)
@Neutral("false")
@WithItself("false")
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example(
    value = "%y = tosa.logical_xor %a, %b : (tensor<2x2xi1>, tensor<1x2xi1>) -> tensor<2x2xi1>",
    given = {"[[true, true], [false, false]]", "[[true, false]]"},
    gives = "[[false, true], [true, false]]")
public interface LogicalXorOp extends LogicalBinaryOp {
  /** Returns whether just one holds. */
  @Evaluate
  static boolean xor(boolean a, boolean b) {
    return a != b;
  }
}
