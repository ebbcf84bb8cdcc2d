package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Counts the zero bits above the highest set bit of each element. */
@Op(name = "clz")
@Supports(type = I32, profiles = PRO_INT)
@SupportsInt64
@Example("%y = tosa.clz %x : (tensor<2x3xi32>) -> tensor<2x3xi32>")
public interface ClzOp extends UnaryOp {}
