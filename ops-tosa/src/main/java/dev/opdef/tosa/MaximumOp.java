package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Takes the greater of each pair of elements. */
@Op(name = "maximum")
@Commutative
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Example(
    """
    %y = tosa.maximum %a, %b {nan_mode = IGNORE}
        : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>""")
public interface MaximumOp extends UniformBinaryOp, NanAwareOp {}
