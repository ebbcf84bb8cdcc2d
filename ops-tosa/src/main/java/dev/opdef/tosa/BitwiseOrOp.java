package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Keeps the bits that are set in either operand. */
@Op(name = "bitwise_or")
@Commutative
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Example("%y = tosa.bitwise_or %a, %b : (tensor<2x3xi8>, tensor<1x3xi8>) -> tensor<2x3xi8>")
public interface BitwiseOrOp extends UniformBinaryOp {}
