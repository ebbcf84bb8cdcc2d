package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Converts an unsigned integer to a float. */
@Op(name = "uitofp")
@Example("%r = arith.uitofp %a : tensor<4xi8> to tensor<4xf16>")
public interface UIToFPOp extends IntegerToFloatOp {}
