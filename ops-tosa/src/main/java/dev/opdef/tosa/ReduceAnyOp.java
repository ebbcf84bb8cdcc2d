package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;

/** Is true where some element along an axis is. */
@Op(name = "reduce_any")
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example("%y = tosa.reduce_any %x {axis = 1 : i32} : (tensor<2x3xi1>) -> tensor<2x1xi1>")
public interface ReduceAnyOp extends ReductionOp {}
