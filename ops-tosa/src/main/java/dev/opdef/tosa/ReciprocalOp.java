package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes 1 / x for each element. */
@Op(name = "reciprocal")
@SupportsFloats
@Example("%y = tosa.reciprocal %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface ReciprocalOp extends UnaryOp {}
