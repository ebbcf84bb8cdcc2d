package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.rule.ImageRules;

/** The op's image, its first operand, does not have some dimensionality. */
@Trait(
    value = "the Dim operand of the underlying image must not be {value}",
    brief = "The image's `dim` is not {value}.")
@ImplementedBy(ImageRules.LacksDim.class)
public @interface NotImageDim {
  /** The dimensionality. */
  Dim value();
}
