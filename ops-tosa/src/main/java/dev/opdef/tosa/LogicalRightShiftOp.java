package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/**
 * Shifts each element right, filling with zeros.
 *
 * <p>Each distance must be less than the width of the type.
 */
@Op(name = "logical_right_shift")
@Supports(
    type = {I8, I16, I32},
    profiles = {PRO_INT, PRO_FP})
@SupportsInt64
@Example(
    "%y = tosa.logical_right_shift %a, %b : (tensor<2x3xi16>, tensor<1x3xi16>) -> tensor<2x3xi16>")
public interface LogicalRightShiftOp extends UniformBinaryOp {}
