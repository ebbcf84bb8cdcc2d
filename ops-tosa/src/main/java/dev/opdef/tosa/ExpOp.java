package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Raises e to the power of each element. */
@Op(name = "exp")
@SupportsFloats
@Example("%y = tosa.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface ExpOp extends UnaryOp {}
