package dev.opdef.spirv.instruction;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.FloatVector;
import dev.opdef.spirv.constraint.FourComponents;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.Int32Pair;
import dev.opdef.spirv.constraint.SpirvBool;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.instruction.ImageAccess.TexelOp;
import dev.opdef.spirv.instruction.Sampling.SamplingOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.FilteredImages;
import dev.opdef.spirv.internal.instruction.Texels;
import dev.opdef.spirv.rule.ImageConditions;
import dev.opdef.spirv.rule.ImageDirectives;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.StructType;

/** Vendors' instructions that work on many texels at once. */
@Specification(ExtensionPages.QCOM_IMAGE_PROCESSING)
public interface ImageProcessing {
  /** Reduces a region of texels to one. */
  @Group("Image processing")
  @Pure
  interface FilterOp extends ValueOp {
    /** The image and its sampler. */
    @Operand
    Value<SampledImageType> texture();

    /** A number for each channel. */
    @Result
    @FourComponents
    Value<Type> result();

    /** By default the result is four components of the image's sampled type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Texels.vectorOf(texture().type().imageType());
    }
  }

  /** Convolves the texels around a coordinate with weights from another image. */
  @Op(name = "QCOM.ImageSampleWeighted", opcode = 4480)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.WEIGHTS, brokenIf = FilteredImages.UnmarkedWeights.class)
  @Requires(capabilities = Capability.TEXTURE_SAMPLE_WEIGHTED_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageSampleWeighted %texture, %uv, %weights
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xf32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
          -> vector<4xf32>""")
  interface QcomImageSampleWeightedOp extends FilterOp {
    /** The center of the region. */
    @Operand
    @FloatVector
    Value<VectorType> coordinates();

    /** The weights. */
    @Operand
    Value<SampledImageType> weights();
  }

  /** Averages the texels under a box, each weighted by how much of it is covered. */
  @Op(name = "QCOM.ImageBoxFilter", opcode = 4481)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @Requires(capabilities = Capability.TEXTURE_BOX_FILTER_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBoxFilter %texture, %uv, %size : !spirv.sampled_image<!spirv.image<f32,
          Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>,
          vector<2xf32> -> vector<4xf32>""")
  interface QcomImageBoxFilterOp extends FilterOp {
    /** The center of the box. */
    @Operand
    @FloatVector
    Value<VectorType> coordinates();

    /** Its width and height in texels. */
    @Operand
    @FloatVector
    Value<VectorType> boxSize();
  }

  /** Measures how much a block of one image differs from a block of another. */
  interface BlockMatchOp extends FilterOp {
    /** The corner of the block in the texture. */
    @Operand
    @Int32Pair
    Value<VectorType> targetCoordinates();

    /** The image to compare with. */
    @Operand
    Value<SampledImageType> reference();

    /** The corner of the block there. */
    @Operand
    @Int32Pair
    Value<VectorType> referenceCoordinates();

    /** The width and height of both blocks. */
    @Operand
    @Int32Pair
    Value<VectorType> blockSize();
  }

  /** Adds up the absolute differences between two blocks of texels. */
  @Op(name = "QCOM.ImageBlockMatchSAD", opcode = 4483)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.BLOCKS, brokenIf = FilteredImages.UnmarkedBlocks.class)
  @Requires(capabilities = Capability.TEXTURE_BLOCK_MATCH_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBlockMatchSAD %target, %at, %reference, %from, %size
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xi32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
          vector<2xi32>, vector<2xi32> -> vector<4xf32>""")
  interface QcomImageBlockMatchSADOp extends BlockMatchOp {}

  /** Adds up the squared differences between two blocks of texels. */
  @Op(name = "QCOM.ImageBlockMatchSSD", opcode = 4482)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.BLOCKS, brokenIf = FilteredImages.UnmarkedBlocks.class)
  @Requires(capabilities = Capability.TEXTURE_BLOCK_MATCH_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBlockMatchSSD %target, %at, %reference, %from, %size
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xi32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
          vector<2xi32>, vector<2xi32> -> vector<4xf32>""")
  interface QcomImageBlockMatchSSDOp extends BlockMatchOp {}

  /** Searches a window for the best match of a block, by absolute differences. */
  @Op(name = "QCOM.ImageBlockMatchWindowSAD", opcode = 4501)
  @Specification(ExtensionPages.QCOM_IMAGE_PROCESSING2)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.BLOCKS, brokenIf = FilteredImages.UnmarkedBlocks.class)
  @BinaryRule(value = FilteredImages.SAMPLERS, brokenIf = FilteredImages.UnmarkedSamplers.class)
  @Requires(capabilities = Capability.TEXTURE_BLOCK_MATCH2_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBlockMatchWindowSAD %target, %at, %reference, %from, %size
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xi32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
          vector<2xi32>, vector<2xi32> -> vector<4xf32>""")
  interface QcomImageBlockMatchWindowSADOp extends BlockMatchOp {}

  /** Searches a window for the best match of a block, by squared differences. */
  @Op(name = "QCOM.ImageBlockMatchWindowSSD", opcode = 4500)
  @Specification(ExtensionPages.QCOM_IMAGE_PROCESSING2)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.BLOCKS, brokenIf = FilteredImages.UnmarkedBlocks.class)
  @BinaryRule(value = FilteredImages.SAMPLERS, brokenIf = FilteredImages.UnmarkedSamplers.class)
  @Requires(capabilities = Capability.TEXTURE_BLOCK_MATCH2_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBlockMatchWindowSSD %target, %at, %reference, %from, %size
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xi32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
          vector<2xi32>, vector<2xi32> -> vector<4xf32>""")
  interface QcomImageBlockMatchWindowSSDOp extends BlockMatchOp {}

  /** Gives the sums of absolute differences at four neighboring places along x. */
  @Op(name = "QCOM.ImageBlockMatchGatherSAD", opcode = 4503)
  @Specification(ExtensionPages.QCOM_IMAGE_PROCESSING2)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.BLOCKS, brokenIf = FilteredImages.UnmarkedBlocks.class)
  @Requires(capabilities = Capability.TEXTURE_BLOCK_MATCH2_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBlockMatchGatherSAD %target, %at, %reference, %from, %size
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xi32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
          vector<2xi32>, vector<2xi32> -> vector<4xf32>""")
  interface QcomImageBlockMatchGatherSADOp extends BlockMatchOp {}

  /** Gives the sums of squared differences at four neighboring places along x. */
  @Op(name = "QCOM.ImageBlockMatchGatherSSD", opcode = 4502)
  @Specification(ExtensionPages.QCOM_IMAGE_PROCESSING2)
  @BinaryRule(
      value = FilteredImages.OPERANDS,
      brokenIf = FilteredImages.UnfitOperand.class,
      warns = true)
  @BinaryRule(value = FilteredImages.BLOCKS, brokenIf = FilteredImages.UnmarkedBlocks.class)
  @Requires(capabilities = Capability.TEXTURE_BLOCK_MATCH2_QCOM)
  @Example(
      """
      %r = spirv.QCOM.ImageBlockMatchGatherSSD %target, %at, %reference, %from, %size
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xi32>, !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
          vector<2xi32>, vector<2xi32> -> vector<4xf32>""")
  interface QcomImageBlockMatchGatherSSDOp extends BlockMatchOp {}

  /** Gives one channel of four texels, in a pattern that an operand chooses. */
  @Op(name = "QCOM.ImageGather", opcode = 4545)
  @Specification(ExtensionPages.QCOM_IMAGE_PROCESSING3)
  @BytecodeLayout({})
  @Group("Image processing")
  @Requires(
      capabilities = {
        Capability.IMAGE_GATHER_LINEAR_QCOM,
        Capability.IMAGE_GATHER_EXTENDED_MODES_QCOM
      })
  @Order({"sampled_image", "coordinate", "component", "mode"})
  @Where(members = "result", is = FourComponents.class)
  @RequiresIf(
      when = ImageConditions.LinearGather.class,
      capabilities = Capability.IMAGE_GATHER_LINEAR_QCOM)
  @RequiresIf(
      when = ImageConditions.ExtendedGather.class,
      capabilities = Capability.IMAGE_GATHER_EXTENDED_MODES_QCOM)
  @Format(
      value =
          """
              $sampled_image `,` $coordinate `,` $component `,` $mode
              custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict `:`
              type(operands) `->` type($result)""",
      custom = ImageDirectives.class)
  @Describe(member = "result", as = "That channel of each of the four texels.")
  @Example(
      """
      %r = spirv.QCOM.ImageGather %texture, %uv, %channel, %mode
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xf32>, i32, i32 -> vector<4xf32>""")
  interface QcomImageGatherOp extends SamplingOp {
    /** The channel, from 0 to 3. */
    @Operand
    @Int32
    Value<Type> component();

    /** A constant that holds one of the {@code GatherModes}. */
    @Operand
    @Int32
    Value<Type> mode();
  }

  /** Tells which groups of texels sampling would touch, without reading them. */
  @Op(name = "NV.ImageSampleFootprint", opcode = 5283)
  @Specification(ExtensionPages.NV_SHADER_IMAGE_FOOTPRINT)
  @BytecodeLayout({})
  @Group("Image processing")
  @Requires(
      capabilities = Capability.IMAGE_FOOTPRINT_NV,
      extensions = Extension.SPV_NV_SHADER_IMAGE_FOOTPRINT)
  @Pure
  @Order({"sampled_image", "coordinate", "granularity", "coarse"})
  @Format(
      value =
          """
              $sampled_image `,` $coordinate `,` $granularity `,` $coarse
              custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict `:`
              type(operands) `->` qualified(type($result))""",
      custom = ImageDirectives.class)
  @Example(
      """
      %r = spirv.NV.ImageSampleFootprint %texture, %uv, %granularity, %coarse
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Unknown>>, vector<2xf32>, i32, i1 -> !spirv.struct<(i1, vector<2xi32>,
          vector<2xi32>, vector<2xi32>, i32, i32)>""")
  interface NvImageSampleFootprintOp extends TexelOp, BlockBound {
    /** The image and its sampler. */
    @Operand
    Value<SampledImageType> sampledImage();

    /** The size of the groups, as a code. */
    @Operand
    @SpirvInteger
    Value<Type> granularity();

    /** Whether to ask about the coarser of two levels of detail. */
    @Operand
    @SpirvBool
    Value<Type> coarse();

    /**
     * Whether one level suffices, then an anchor, an offset, a mask, the level and the granularity.
     */
    @Result
    Value<StructType> result();
  }
}
