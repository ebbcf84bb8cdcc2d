package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Rounds each element down to a whole number. */
@Op(name = "floor")
@SupportsFloats
@Example("%y = tosa.floor %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface FloorOp extends UnaryOp {}
