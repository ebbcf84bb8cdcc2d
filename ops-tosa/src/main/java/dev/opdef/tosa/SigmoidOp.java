package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Computes 1 / (1 + exp(-x)) for each element.
 *
 * <p>For integers, use {@link TableOp}.
 */
@Op(name = "sigmoid")
@SupportsFloats
@Example("%y = tosa.sigmoid %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface SigmoidOp extends ActivationOp {}
