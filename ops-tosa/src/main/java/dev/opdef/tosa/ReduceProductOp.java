package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Multiplies the elements along an axis. */
@Op(name = "reduce_product")
@Replaces(op = "tosa.reduce_prod", with = "'tosa.reduce_product'")
@SupportsFloats
@Example("%y = tosa.reduce_product %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>")
public interface ReduceProductOp extends ReductionOp {}
