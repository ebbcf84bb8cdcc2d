package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes 1 / sqrt(x) for each element. */
@Op(name = "rsqrt")
@SupportsFloats
@Example("%y = tosa.rsqrt %x : (tensor<2x3xf32>) -> tensor<2x3xf32>")
public interface RsqrtOp extends UnaryOp {}
