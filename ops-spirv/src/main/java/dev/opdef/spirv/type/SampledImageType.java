package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.rule.ImageConditions;

/** An image together with a sampler. */
@Constraint("any SPIR-V sampled image type")
@TypeDef(name = "sampled_image", opcode = 27)
@RequiresIf(when = ImageConditions.SampledBuffer.class, until = Version.V1_5)
@Format("`<` qualified($image_type) `>`")
@Example(
    "!spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>")
@Anchor("OpTypeSampledImage")
public interface SampledImageType extends SpirvType {
  /** The image that the sampler goes with. */
  @Param
  ImageType imageType();
}
