package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.ImageRules;

/** The op divides its coordinate, its second operand, by that coordinate's last component. */
@Trait(
    value = "the coordinate is a vector, whose last component divides the others",
    brief = "`coordinate` is a vector.")
@ImplementedBy(ImageRules.IsProjective.class)
public @interface Projective {}
