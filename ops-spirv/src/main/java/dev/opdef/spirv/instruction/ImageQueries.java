package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.FloatVector;
import dev.opdef.spirv.constraint.ImageDim;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.NumberOrVector;
import dev.opdef.spirv.constraint.SingleSampled;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.internal.instruction.Texels;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.ImageOf;
import dev.opdef.spirv.type.HandleType.SamplerType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.ImageType.ImageSamplerUse;
import dev.opdef.spirv.type.SampledImageType;

/** Instructions that pair images with samplers, and that ask about an image. */
public interface ImageQueries {
  /** Pairs an image with a sampler. The pair must be used in the same block. */
  @Op(name = "SampledImage", opcode = 86)
  @Group("Images")
  @Pure
  @Format("operands attr-dict `:` type(operands) `->` type(results)")
  @Example(
      """
      %r = spirv.SampledImage %image, %sampler : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown>, !spirv.sampler
          -> !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>""")
  interface SampledImageOp extends SpirvOp, BlockBound {
    /** The image to sample. */
    @Operand
    Value<ImageType> image();

    /** How it is filtered and addressed. */
    @Operand
    Value<SamplerType> sampler();

    /** Both together, as the sampling ops take them. */
    @Result
    Value<SampledImageType> result();

    @Infer(verified = false)
    default Type defaultResultType() {
      return SpirvTypes.sampledImage(image().type());
    }

    /**
     * The result holds the type of {@code image}, except that the two may differ in {@code depth}.
     */
    @Verify
    default void keepsImageType(Diagnostics out) {
      out.require(
          Texels.matchUpToDepth(image().type(), result().type().imageType()),
          "result must hold an image of type '%s', but is '%s'",
          image().type(),
          result().type());
    }
  }

  /** Takes the image out of its pair with a sampler. */
  @Op(name = "Image", opcode = 100)
  @Group("Images")
  @Pure
  @TypesMatchWith(
      summary = "type of 'result' matches image type of 'sampled_image'",
      from = "sampled_image",
      to = "result",
      by = ImageOf.class)
  @Format("$sampled_image attr-dict `:` qualified(type($sampled_image))")
  @Example(
      """
      %r = spirv.Image %texture : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth,
          NonArrayed, SingleSampled, NeedSampler, Unknown>>""")
  interface ImageOp extends SpirvOp {
    /** The image and its sampler. */
    @Operand
    Value<SampledImageType> sampledImage();

    /** The image alone. */
    @Result
    Value<ImageType> result();
  }

  /** Asks about an image, without reading its texels. */
  @Group("Images")
  @Pure
  interface ImageQueryOp extends ValueOp {
    /** The image that is asked about, without a sampler. */
    @Operand
    Value<ImageType> image();
  }

  /** Gives the extent of an image in texels. */
  @Requires(capabilities = {Capability.KERNEL, Capability.IMAGE_QUERY})
  interface SizeQueryOp extends ImageQueryOp {
    /** Width, height and depth as far as the image has them, then the number of layers. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** By default its components are {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Texels.sizeTypeOf(image().type());
    }

    /**
     * The result has one component for {@code Dim1D} and {@code Buffer}, three for {@code Dim3D}
     * and otherwise two, and one more if the image is {@code Arrayed}.
     */
    @Verify
    default void coversEachDimension(Diagnostics out) {
      long expected = Components.countOf(defaultResultType());
      out.require(
          Components.countOf(result().type()) == expected,
          "expected the result to have %s component(s), but it is '%s'",
          expected,
          result().type());
    }
  }

  /** Gives the size of an image that has no levels of detail. */
  @Op(name = "ImageQuerySize", opcode = 104)
  @ImageDim({Dim.DIM_1D, Dim.DIM_2D, Dim.DIM_3D, Dim.BUFFER, Dim.CUBE, Dim.RECT})
  @Example(
      """
      %r = spirv.ImageQuerySize %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NoSampler, Rgba8> -> vector<2xi32>""")
  interface ImageQuerySizeOp extends SizeQueryOp {
    /**
     * The image is a {@code Buffer} or a {@code Rect}, is {@code MultiSampled}, or is not {@code
     * NeedSampler}. For any other, use {@code spirv.ImageQuerySizeLod}.
     */
    @Verify
    default void hasNoLevels(Diagnostics out) {
      ImageType type = image().type();
      out.require(
          type.dim() == Dim.BUFFER
              || type.dim() == Dim.RECT
              || type.sampling() == ImageType.ImageSampling.MULTI_SAMPLED
              || type.samplerUse() != ImageSamplerUse.NEED_SAMPLER,
          "the image has levels of detail, so its size needs 'spirv.ImageQuerySizeLod'");
    }
  }

  /** Gives the size of one level of detail of an image. */
  @Op(name = "ImageQuerySizeLod", opcode = 103)
  @ImageDim({Dim.DIM_1D, Dim.DIM_2D, Dim.DIM_3D, Dim.CUBE})
  @SingleSampled
  @Example(
      """
      %r = spirv.ImageQuerySizeLod %image, %level : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown>, i32 -> vector<2xi32>""")
  interface ImageQuerySizeLodOp extends SizeQueryOp {
    /** The level, 0 being the largest. */
    @Operand
    @SpirvInteger
    Value<Type> levelOfDetail();
  }

  /** Gives one integer about an image. */
  interface NumberQueryOp extends ImageQueryOp {
    /** The answer. */
    @Result
    @SpirvInteger
    Value<Type> result();

    /** By default the result is {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }

  /** Gives the number of levels of detail that an image has. */
  @Op(name = "ImageQueryLevels", opcode = 106)
  @Requires(capabilities = {Capability.KERNEL, Capability.IMAGE_QUERY})
  @ImageDim({Dim.DIM_1D, Dim.DIM_2D, Dim.DIM_3D, Dim.CUBE})
  @Describe(member = "result", as = "The number of mipmap levels.")
  @Example(
      """
      %r = spirv.ImageQueryLevels %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown> -> i32""")
  interface ImageQueryLevelsOp extends NumberQueryOp {}

  /** Gives the number of samples in each texel of a multisampled image. */
  @Op(name = "ImageQuerySamples", opcode = 107)
  @Requires(capabilities = {Capability.KERNEL, Capability.IMAGE_QUERY})
  @ImageDim(Dim.DIM_2D)
  @Describe(member = "result", as = "The number of samples.")
  @Example(
      """
      %r = spirv.ImageQuerySamples %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          MultiSampled, NeedSampler, Unknown> -> i32""")
  interface ImageQuerySamplesOp extends NumberQueryOp {
    /** The image is {@code MultiSampled}. */
    @Verify
    default void isMultisampled(Diagnostics out) {
      out.require(
          image().type().sampling() == ImageType.ImageSampling.MULTI_SAMPLED,
          "the image must be MultiSampled");
    }
  }

  /** Gives the number of the {@code ImageChannelDataType} that an image was made with. */
  @Op(name = "ImageQueryFormat", opcode = 101)
  @Requires(capabilities = Capability.KERNEL)
  @Describe(member = "result", as = "The number of a case of `ImageChannelDataType`.")
  @Example(
      """
      %r = spirv.ImageQueryFormat %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown> -> i32""")
  interface ImageQueryFormatOp extends NumberQueryOp {}

  /** Gives the number of the {@code ImageChannelOrder} that an image was made with. */
  @Op(name = "ImageQueryOrder", opcode = 102)
  @Requires(capabilities = Capability.KERNEL)
  @Describe(member = "result", as = "The number of a case of `ImageChannelOrder`.")
  @Example(
      """
      %r = spirv.ImageQueryOrder %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown> -> i32""")
  interface ImageQueryOrderOp extends NumberQueryOp {}

  /** Gives the level of detail that sampling at a coordinate would use. */
  @Op(name = "ImageQueryLod", opcode = 105)
  @Group("Images")
  @Requires(capabilities = Capability.IMAGE_QUERY)
  @Pure
  @ImageDim({Dim.DIM_1D, Dim.DIM_2D, Dim.DIM_3D, Dim.CUBE})
  @UndefinedIf("a neighboring fragment does not run this same instruction")
  @Example(
      """
      %r = spirv.ImageQueryLod %texture, %uv : !spirv.sampled_image<!spirv.image<f32, Dim2D,
          NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<2xf32>""")
  interface ImageQueryLodOp extends ValueOp, BlockBound {
    /** The image and its sampler. */
    @Operand
    Value<SampledImageType> sampledImage();

    /** Where in the image, without a layer. */
    @Operand
    @NumberOrVector
    Value<Type> coordinate();

    /** The level that would be read, then the level before clamping. */
    @Result
    @FloatVector
    @ElementCount(2)
    Value<VectorType> result();

    /** By default the result is {@code vector<2xf32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(FloatType.F32, 2);
    }
  }
}
