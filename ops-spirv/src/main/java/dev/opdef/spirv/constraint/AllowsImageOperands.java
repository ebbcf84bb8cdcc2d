package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.rule.ImageRules;

/**
 * Says which of the image operands that choose a level of detail or several texels the op takes.
 */
@Trait(
    value =
        "of Bias, Lod, Grad, MinLod, ConstOffsets and Offsets, the image operands include only {value}",
    brief =
        "Of `Bias`, `Lod`, `Grad`, `MinLod`, `ConstOffsets` and `Offsets`, `image_operands` may have only {value: and }.")
@ImplementedBy(ImageRules.AllowsOperands.class)
public @interface AllowsImageOperands {
  /** The flags. */
  ImageOperands[] value();
}
