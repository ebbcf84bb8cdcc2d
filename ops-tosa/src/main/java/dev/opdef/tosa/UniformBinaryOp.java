package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.trait.ResultsBroadcastableShape;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.tosa.dsl.Column;

/** An op on pairs of elements whose result has their type. */
@SameOperandsAndResultElementType
@ResultsBroadcastableShape
@SameOperandsAndResultRank
@Column(role = TYPE, of = "output")
public interface UniformBinaryOp extends BinaryOp {}
