package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.dsl.WideIntegerTensor;

/**
 * Divides integers, rounding towards zero.
 *
 * <p>The divisor must not be 0. To divide floats, multiply by a {@link ReciprocalOp}.
 */
@Op(name = "intdiv")
@Where(is = WideIntegerTensor.class)
@Replaces(op = "tosa.div", with = "'tosa.intdiv'")
@Replaces(op = "tosa.int_div", with = "'tosa.intdiv'")
@Supports(
    type = I32,
    profiles = {PRO_INT, PRO_FP})
@SupportsInt64
@Example("%y = tosa.intdiv %a, %b : (tensor<2x3xi32>, tensor<1x3xi32>) -> tensor<2x3xi32>")
public interface IntDivOp extends UniformBinaryOp {}
