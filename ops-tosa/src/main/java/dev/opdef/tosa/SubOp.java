package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;

/**
 * Subtracts the right operand from the left.
 *
 * <p>An integer difference must not overflow.
 */
@Op(name = "sub")
@Supports(
    type = I32,
    profiles = {PRO_INT, PRO_FP})
@SupportsFloats
@SupportsInt64
@Example("%y = tosa.sub %a, %b : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>")
public interface SubOp extends UniformBinaryOp {}
