package dev.opdef.tosa;

import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.tosa.dsl.BoolTensor;

/** An op on pairs of booleans. */
@Commutative
@Where(is = BoolTensor.class)
public interface LogicalBinaryOp extends UniformBinaryOp {}
