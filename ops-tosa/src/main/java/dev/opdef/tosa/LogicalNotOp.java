package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.tosa.dsl.BoolTensor;
import dev.opdef.tosa.dsl.Supports;

/** Is true where the operand is false. */
@Op(name = "logical_not")
@LowersTo(dev.opdef.tosa.spirv.LogicalNotOp.class)
@Involution
@Where(is = BoolTensor.class)
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example(
    value = "%y = tosa.logical_not %x : (tensor<3xi1>) -> tensor<3xi1>",
    given = "[true, false, true]",
    gives = "[false, true, false]")
public interface LogicalNotOp extends UnaryOp {
  /** Returns the opposite. */
  @Evaluate
  static boolean not(boolean x) {
    return !x;
  }
}
