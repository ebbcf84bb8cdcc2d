package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Rounds each element up to a whole number. */
@Op(name = "ceil")
@SupportsFloats
@Example("%y = tosa.ceil %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface CeilOp extends UnaryOp {}
