package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Raises each element of the left operand to the power of the right one's.
 *
 * <p>The base must not be negative.
 */
@Op(name = "pow")
@SupportsFloats
@Example("%y = tosa.pow %a, %b : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>")
public interface PowOp extends UniformBinaryOp {}
