package dev.opdef.spirv;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.Placement;

/** The op stands directly in a module. */
@Trait(
    value = "op must appear in a module-like op's block",
    brief = "It stands directly in a module, outside any function.")
@ImplementedBy(Placement.InModuleRule.class)
public @interface InModule {}
