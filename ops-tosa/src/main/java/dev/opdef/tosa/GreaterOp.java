package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Is true where the left operand is greater than the right. */
@Op(name = "greater")
@Example("%y = tosa.greater %a, %b : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xi1>")
public interface GreaterOp extends ComparisonOp {}
