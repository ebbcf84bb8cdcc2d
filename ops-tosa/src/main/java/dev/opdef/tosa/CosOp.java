package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.FloatTensor;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes the cosine of each angle, in radians. */
@Op(name = "cos")
@Where(is = FloatTensor.class)
@SupportsFloats
@Example("%y = tosa.cos %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface CosOp extends UnaryOp {}
