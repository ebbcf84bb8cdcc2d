package dev.opdef.tosa.spirv;

import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.tosa.spirv.rule.PairsElements;

/** An instruction on pairs of elements that keeps their type. */
@AllElementTypesMatch({"input1", "output"})
@PairsElements
public interface BinaryOp extends BroadcastingOp {}
