package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Adds up the elements along an axis. */
@Op(name = "reduce_sum")
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Example("%y = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>")
public interface ReduceSumOp extends ReductionOp {}
