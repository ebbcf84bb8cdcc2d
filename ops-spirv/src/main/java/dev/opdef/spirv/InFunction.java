package dev.opdef.spirv;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.Placement;

/** The op stands in a function or a graph, at any depth. */
@Trait(
    value = "op must appear in a function-like op's block",
    brief = "It stands in a function or a graph, at any depth.")
@ImplementedBy(Placement.InFunctionRule.class)
public @interface InFunction {}
