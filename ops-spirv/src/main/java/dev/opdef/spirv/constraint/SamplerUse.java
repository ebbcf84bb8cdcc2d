package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.ImageRules;
import dev.opdef.spirv.type.ImageType;

/** The op's image, its first operand, is or is not meant for a sampler. */
@Trait(
    value = "the sampled operand of the underlying image must be {value: or }",
    brief = "The image's `sampler_use` is {value: or }.")
@ImplementedBy(ImageRules.HasSamplerUse.class)
public @interface SamplerUse {
  /** What the image's type may say. */
  ImageType.ImageSamplerUse[] value();
}
