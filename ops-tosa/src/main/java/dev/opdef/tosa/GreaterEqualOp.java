package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Is true where the left operand is at least the right. */
@Op(name = "greater_equal")
@Example("%y = tosa.greater_equal %a, %b : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xi1>")
public interface GreaterEqualOp extends ComparisonOp {}
