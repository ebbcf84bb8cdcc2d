package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Computes the Gauss error function of each element.
 *
 * <p>For integers, use {@link TableOp}.
 */
@Op(name = "erf")
@SupportsFloats
@Example("%y = tosa.erf %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface ErfOp extends ActivationOp {}
