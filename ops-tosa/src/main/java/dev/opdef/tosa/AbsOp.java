package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Takes the absolute value of each element. */
@Op(name = "abs")
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Example("%y = tosa.abs %x : (tensor<2x3xi32>) -> tensor<2x3xi32>")
public interface AbsOp extends UnaryOp {}
