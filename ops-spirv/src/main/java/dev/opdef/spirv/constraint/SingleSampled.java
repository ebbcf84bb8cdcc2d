package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.ImageRules;

/** The op's image, its first operand, has one sample in each texel. */
@Trait(
    value = "the MS operand of the underlying image type must be SingleSampled",
    brief = "The image is `SingleSampled`.")
@ImplementedBy(ImageRules.IsSingleSampled.class)
public @interface SingleSampled {}
