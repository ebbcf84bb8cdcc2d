package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;

/** Is true where the operands are equal. */
@Op(name = "equal")
@Commutative
@Example("%y = tosa.equal %a, %b : (tensor<2x3xi32>, tensor<1x3xi32>) -> tensor<2x3xi1>")
public interface EqualOp extends ComparisonOp {}
