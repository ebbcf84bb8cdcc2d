package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.FloatTensor;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes the sine of each angle, in radians. */
@Op(name = "sin")
@Where(is = FloatTensor.class)
@SupportsFloats
@Example("%y = tosa.sin %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface SinOp extends UnaryOp {}
