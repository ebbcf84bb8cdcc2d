package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.HasOneComponentType;

/** All operands and results are built from one type of scalar, matrices too. */
@Trait("all operands and results have same element type")
@ImplementedBy(HasOneComponentType.class)
public @interface SameComponentType {}
