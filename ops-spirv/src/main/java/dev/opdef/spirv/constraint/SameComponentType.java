package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.HasOneComponentType;

/** All operands and results are built from one type of scalar, matrices too. */
@Trait(
    value = "all operands and results have same element type",
    brief = "All operands and the result are built from one type of scalar.")
@ImplementedBy(HasOneComponentType.class)
public @interface SameComponentType {}
