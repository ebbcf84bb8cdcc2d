package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllRanksMatch;
import dev.opdef.dsl.trait.Broadcasts;

/** The two inputs have one element type, and broadcast to the result. */
@AllElementTypesMatch({"input1", "input2"})
@AllRanksMatch({"input1", "input2", "output"})
@Broadcasts(
    inputs = {"input1", "input2"},
    output = "output")
public @interface PairsElements {}
