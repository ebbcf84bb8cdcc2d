package dev.opdef.spirv;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.Placement;

/** The op stands in a graph. */
@Trait(
    value = "op must appear in a spirv.ARM.Graph op's block",
    brief = "It stands in a `spirv.ARM.Graph`.")
@ImplementedBy(Placement.InGraphRule.class)
public @interface InGraph {}
