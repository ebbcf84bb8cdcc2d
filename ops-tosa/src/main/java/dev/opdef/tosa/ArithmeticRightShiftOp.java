package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Gated;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;

/**
 * Shifts each element right, filling with its sign bit.
 *
 * <p>Each distance must be less than the width of the type.
 */
@Op(name = "arithmetic_right_shift")
@Gated(attribute = "round", is = "true", profiles = PRO_INT)
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Example(
    """
    %y = tosa.arithmetic_right_shift %a, %b {round = true}
        : (tensor<2x3xi32>, tensor<1x3xi32>) -> tensor<2x3xi32>""")
public interface ArithmeticRightShiftOp extends UniformBinaryOp {
  /** Whether the last bit that is shifted out is added to the result. */
  @Attr
  boolean round();
}
