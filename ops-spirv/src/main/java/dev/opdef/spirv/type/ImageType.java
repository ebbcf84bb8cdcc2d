package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.AccessQualifier;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.ImageFormat;
import dev.opdef.spirv.rule.ImageConditions;
import java.util.Optional;

/** An image: texels in one, two or three dimensions. */
@Constraint("any SPIR-V image type")
@TypeDef(name = "image", opcode = 25)
@RequiresIf(
    when = ImageConditions.StorageMultisample.class,
    capabilities = Capability.STORAGE_IMAGE_MULTISAMPLE)
@Expects(when = ImageConditions.Storage1D.class, capabilities = Capability.IMAGE_1D)
@Expects(when = ImageConditions.StorageRect.class, capabilities = Capability.IMAGE_RECT)
@Expects(when = ImageConditions.StorageBuffer.class, capabilities = Capability.IMAGE_BUFFER)
@Expects(when = ImageConditions.StorageCubeArray.class, capabilities = Capability.IMAGE_CUBE_ARRAY)
@Expects(
    when = ImageConditions.StorageMultisampleArray.class,
    capabilities = Capability.IMAGE_MS_ARRAY)
@Expects(
    when = ImageConditions.SampledCubeArray.class,
    capabilities = Capability.SAMPLED_CUBE_ARRAY)
@Expects(when = ImageConditions.OfInt64.class, capabilities = Capability.INT64_IMAGE_EXT)
@Expects(when = ImageConditions.OfFloat16.class, capabilities = Capability.FLOAT16_IMAGE_AMD)
@Expects(when = ImageConditions.OfKernel.class, capabilities = Capability.IMAGE_BASIC)
@Format(
    """
    `<` $sampled_type `,` $dim `,` $depth `,` $arrayed `,` $sampling `,` $sampler_use `,` $format
    (`,` $access^)? `>`""")
@Example(
    caption = "A texture.",
    value = "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>")
@Example(
    caption = "A storage image, which names its format.",
    value = "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>")
@Example(
    caption = "A kernel's image, with what may be done to it.",
    value =
        """
        !spirv.image<none, Dim2D, NoDepth, NonArrayed, SingleSampled, SamplerUnknown, Unknown, ReadOnly>""")
@Anchor("OpTypeImage")
public interface ImageType extends SpirvType {
  /** Whether an image holds depths. The ordinal is the number in a binary. */
  @EnumDef(name = "image_depth_info")
  enum ImageDepth {
    /** It does not. */
    @Case(spelling = "NoDepth")
    NO_DEPTH,
    /** It does. */
    @Case(spelling = "IsDepth")
    IS_DEPTH,
    /** The type does not say. */
    @Case(spelling = "DepthUnknown")
    DEPTH_UNKNOWN
  }

  /** Whether an image has layers. The ordinal is the number in a binary. */
  @EnumDef(name = "image_arrayed_info")
  enum ImageArrayed {
    /** It has one. */
    @Case(spelling = "NonArrayed")
    NON_ARRAYED,
    /** It has layers, and a coordinate picks one. */
    @Case(spelling = "Arrayed")
    ARRAYED
  }

  /** How many samples a texel has. The ordinal is the number in a binary. */
  @EnumDef(name = "image_sampling_info")
  enum ImageSampling {
    /** One. */
    @Case(spelling = "SingleSampled")
    SINGLE_SAMPLED,
    /** Several. */
    @Case(spelling = "MultiSampled")
    MULTI_SAMPLED
  }

  /** Whether an image is read through a sampler. The ordinal is the number in a binary. */
  @EnumDef(name = "image_sampler_use_info")
  enum ImageSamplerUse {
    /** That is known only when the program runs. */
    @Case(spelling = "SamplerUnknown")
    SAMPLER_UNKNOWN,
    /** It is. */
    @Case(spelling = "NeedSampler")
    NEED_SAMPLER,
    /** It is read and written directly. */
    @Case(spelling = "NoSampler")
    NO_SAMPLER
  }

  /** The type of a component that is read; {@code none} if each access decides it. */
  @Param
  Type sampledType();

  /** The dimensionality. */
  @Param
  Dim dim();

  /** Whether it holds depths. */
  @Param
  ImageDepth depth();

  /** Whether it has layers. */
  @Param
  ImageArrayed arrayed();

  /** How many samples a texel has. */
  @Param
  ImageSampling sampling();

  /** Whether it is read through a sampler. */
  @Param
  ImageSamplerUse samplerUse();

  /** How texels are stored. */
  @Param
  ImageFormat format();

  /** What a kernel may do with it. */
  @Param
  Optional<AccessQualifier> access();

  /** {@code sampled_type} is {@code none}, or a scalar that SPIR-V has. */
  @Verify
  default void holdsScalars(Diagnostics out) {
    out.require(
        sampledType() == NoneType.NONE || SpirvType.isScalar(sampledType()),
        "an image's sampled type must be a scalar or 'none', but is '%s'",
        sampledType());
  }
}
