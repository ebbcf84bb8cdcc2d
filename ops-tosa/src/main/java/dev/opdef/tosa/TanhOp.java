package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Computes the hyperbolic tangent of each element.
 *
 * <p>For integers, use {@link TableOp}.
 */
@Op(name = "tanh")
@SupportsFloats
@Example("%y = tosa.tanh %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface TanhOp extends ActivationOp {}
