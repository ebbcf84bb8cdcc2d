package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;

/** Is true where the left operand is greater than the right. */
@Op(name = "greater")
@Supports(type = I32, output = BOOL, profiles = PRO_INT)
@Supports(
    type = {F16, F32},
    output = BOOL,
    profiles = PRO_FP)
@Supports(type = BF16, output = BOOL, extensions = EXT_BF16)
@Supports(type = I64, output = BOOL, since = V1_1_DRAFT, extensions = EXT_INT64)
@Example("%y = tosa.greater %a, %b : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xi1>")
public interface GreaterOp extends ComparisonOp {}
