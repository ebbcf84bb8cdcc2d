package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;

/** Is true where either operand is. */
@Op(name = "logical_or")
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example("%y = tosa.logical_or %a, %b : (tensor<2x3xi1>, tensor<1x3xi1>) -> tensor<2x3xi1>")
public interface LogicalOrOp extends LogicalBinaryOp {}
