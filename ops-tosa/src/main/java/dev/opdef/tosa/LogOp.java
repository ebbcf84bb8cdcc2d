package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes the natural logarithm of each element. */
@Op(name = "log")
@SupportsFloats
@Example("%y = tosa.log %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface LogOp extends UnaryOp {}
