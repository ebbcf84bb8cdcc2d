package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.BoolTensor;
import dev.opdef.tosa.dsl.Supports;

/** Is true where the operand is false. */
@Op(name = "logical_not")
@Where(is = BoolTensor.class)
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example("%y = tosa.logical_not %x : (tensor<2x3xi1>) -> tensor<2x3xi1>")
public interface LogicalNotOp extends UnaryOp {}
