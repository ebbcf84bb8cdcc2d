package dev.opdef.spirv.instruction;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.AllowsImageOperands;
import dev.opdef.spirv.constraint.Float32;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.FourComponents;
import dev.opdef.spirv.constraint.ImageDim;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.NotImageDim;
import dev.opdef.spirv.constraint.Numerical;
import dev.opdef.spirv.constraint.Projective;
import dev.opdef.spirv.constraint.SingleSampled;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.instruction.ImageAccess.TexelReadOp;
import dev.opdef.spirv.internal.instruction.Texels;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.ImageConditions;
import dev.opdef.spirv.rule.ImageDirectives;
import dev.opdef.spirv.type.SampledImageType;
import java.util.Set;

/** Instructions that read images through a sampler. */
public interface Sampling {
  /** Reads an image through its sampler. */
  @Group("Images")
  @Order({"sampled_image", "coordinate"})
  @NotImageDim(Dim.BUFFER)
  @SingleSampled
  @Format(
      value =
          """
              $sampled_image `,` $coordinate custom<ImageOperands>($image_operands) (`,`
              $operand_arguments^)? attr-dict `:` type(operands) `->` qualified(type($result))""",
      custom = ImageDirectives.class)
  @Pure
  interface SamplingOp extends TexelReadOp {
    /** The image and its sampler. */
    @Operand
    Value<SampledImageType> sampledImage();
  }

  /** Samples at the level of detail that the coordinate's derivatives give. */
  @Where(members = "coordinate", is = FloatOrVector.class)
  @AllowsImageOperands({ImageOperands.BIAS, ImageOperands.MIN_LOD})
  @UndefinedIf("a neighboring fragment does not run this same instruction")
  interface ImplicitLodOp extends SamplingOp, BlockBound {}

  /** Samples at the level of detail that the image operand Lod or Grad gives. */
  @AllowsImageOperands({ImageOperands.LOD, ImageOperands.GRAD, ImageOperands.MIN_LOD})
  interface ExplicitLodOp extends SamplingOp {
    /** {@code image_operands} has {@code Lod} or {@code Grad}. */
    @Verify
    default void hasLevelOfDetail(Diagnostics out) {
      Set<ImageOperands> flags = imageOperands().orElse(Set.of());
      out.require(
          flags.contains(ImageOperands.LOD) || flags.contains(ImageOperands.GRAD),
          "failed to verify that either Lod or Grad image operands must be present");
    }
  }

  /** Compares the depths in an image with a reference. */
  @Order({"sampled_image", "coordinate", "dref"})
  @Format(
      value =
          """
              $sampled_image `,` $coordinate `,` $dref custom<ImageOperands>($image_operands) (`,`
              $operand_arguments^)? attr-dict `:` type(operands) `->` qualified(type($result))""",
      custom = ImageDirectives.class)
  interface DrefOp extends SamplingOp {
    /** The depth to compare with. */
    @Operand
    @Float32
    Value<Type> dref();
  }

  /** Filters the outcomes of depth comparisons into one number. */
  interface DrefSampleOp extends DrefOp {
    @Override
    default Type defaultTexelType() {
      return Components.typeOf(Texels.vectorOf(imageType()));
    }
  }

  /** Compares depths at the level of detail that derivatives give. */
  interface DrefImplicitLodOp extends ImplicitLodOp, DrefSampleOp {}

  /** Compares depths at a given level of detail. */
  interface DrefExplicitLodOp extends ExplicitLodOp, DrefSampleOp {}

  /** Samples an image, at the level of detail that the neighboring fragments' coordinates give. */
  @Op(name = "ImageSampleImplicitLod", opcode = 87)
  @Requires(capabilities = Capability.SHADER)
  @Where(members = "result", is = FourComponents.class)
  @Describe(member = "result", as = "The filtered color: red, green, blue and alpha.")
  @Example(
      """
      %r = spirv.ImageSampleImplicitLod %texture, %uv : !spirv.sampled_image<!spirv.image<f32,
          Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba16f>>, vector<2xf32>
          -> vector<4xf32>""")
  @Example(
      caption = "Two image operands. Their values follow in the order of the flags' bits.",
      value =
          """
          %r = spirv.ImageSampleImplicitLod %texture, %uv ["Bias|ConstOffset"], %bias, %offset
              : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
                NeedSampler, Rgba16f>>, vector<2xf32>, f32, vector<2xi32> -> vector<4xf32>""")
  interface ImageSampleImplicitLodOp extends ImplicitLodOp {}

  /** Samples an image at a given level of detail, or with given derivatives. */
  @Op(name = "ImageSampleExplicitLod", opcode = 88)
  @BytecodeLayout({"image_operands"})
  @Where(members = "result", is = FourComponents.class)
  @Describe(member = "result", as = "The filtered color: red, green, blue and alpha.")
  @Example(
      """
      %r = spirv.ImageSampleExplicitLod %texture, %uv ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Rgba16f>>, vector<2xf32>, f32 -> vector<4xf32>""")
  @Example(
      caption = "With the coordinate's derivatives along x and y.",
      value =
          """
          %r = spirv.ImageSampleExplicitLod %texture, %uv ["Grad"], %dx, %dy
              : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
                NeedSampler, Rgba16f>>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>""")
  interface ImageSampleExplicitLodOp extends ExplicitLodOp {}

  /** Compares a depth image with a reference, at an implicit level of detail. */
  @Op(name = "ImageSampleDrefImplicitLod", opcode = 89)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Where(members = "result", is = Numerical.class)
  @Describe(member = "result", as = "The filtered outcome of the comparisons, from 0 to 1.")
  @Example(
      """
      %r = spirv.ImageSampleDrefImplicitLod %shadow, %uv, %depth
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<2xf32>, f32 -> f32""")
  interface ImageSampleDrefImplicitLodOp extends DrefImplicitLodOp {}

  /** Compares a depth image with a reference, at a given level of detail. */
  @Op(name = "ImageSampleDrefExplicitLod", opcode = 90)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Where(members = "result", is = Numerical.class)
  @Describe(member = "result", as = "The filtered outcome of the comparisons, from 0 to 1.")
  @Example(
      """
      %r = spirv.ImageSampleDrefExplicitLod %shadow, %uv, %depth ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<2xf32>, f32, f32 -> f32""")
  interface ImageSampleDrefExplicitLodOp extends DrefExplicitLodOp {}

  /** Divides the coordinate by its last component, and samples at an implicit level of detail. */
  @Op(name = "ImageSampleProjImplicitLod", opcode = 91)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Projective
  @Where(members = "result", is = FourComponents.class)
  @Describe(member = "result", as = "The filtered color: red, green, blue and alpha.")
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSampleProjImplicitLod %texture, %uv : !spirv.sampled_image<!spirv.image<f32,
          Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba16f>>, vector<3xf32>
          -> vector<4xf32>""")
  interface ImageSampleProjImplicitLodOp extends ImplicitLodOp {}

  /** Divides the coordinate by its last component, and samples at a given level of detail. */
  @Op(name = "ImageSampleProjExplicitLod", opcode = 92)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Projective
  @Where(members = "result", is = FourComponents.class)
  @Describe(member = "result", as = "The filtered color: red, green, blue and alpha.")
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSampleProjExplicitLod %texture, %uv ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Rgba16f>>, vector<3xf32>, f32 -> vector<4xf32>""")
  interface ImageSampleProjExplicitLodOp extends ExplicitLodOp {}

  /**
   * Divides coordinate and reference by the last component, and compares depths at an implicit
   * level of detail.
   */
  @Op(name = "ImageSampleProjDrefImplicitLod", opcode = 93)
  @Requires(capabilities = Capability.SHADER)
  @Projective
  @Where(members = "result", is = Numerical.class)
  @Describe(member = "result", as = "The filtered outcome of the comparisons, from 0 to 1.")
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSampleProjDrefImplicitLod %shadow, %uv, %depth
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<3xf32>, f32 -> f32""")
  interface ImageSampleProjDrefImplicitLodOp extends DrefImplicitLodOp {}

  /**
   * Divides coordinate and reference by the last component, and compares depths at a given level of
   * detail.
   */
  @Op(name = "ImageSampleProjDrefExplicitLod", opcode = 94)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Projective
  @Where(members = "result", is = Numerical.class)
  @Describe(member = "result", as = "The filtered outcome of the comparisons, from 0 to 1.")
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSampleProjDrefExplicitLod %shadow, %uv, %depth ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<3xf32>, f32, f32 -> f32""")
  interface ImageSampleProjDrefExplicitLodOp extends DrefExplicitLodOp {}

  /** Reads one number from each of the four texels that linear filtering would blend. */
  @Where(members = "coordinate", is = FloatOrVector.class)
  @ImageDim({Dim.DIM_2D, Dim.CUBE, Dim.RECT})
  @AllowsImageOperands({
    ImageOperands.BIAS,
    ImageOperands.LOD,
    ImageOperands.CONST_OFFSETS,
    ImageOperands.OFFSETS
  })
  interface GatherOp extends SamplingOp {}

  /** Gathers one channel. */
  @Order({"sampled_image", "coordinate", "component"})
  @RequiresIf(
      when = ImageConditions.WithLevel.class,
      capabilities = Capability.IMAGE_GATHER_BIAS_LOD_AMD)
  @Format(
      value =
          """
              $sampled_image `,` $coordinate `,` $component custom<ImageOperands>($image_operands)
              (`,` $operand_arguments^)? attr-dict `:` type(operands) `->` qualified(type($result))""",
      custom = ImageDirectives.class)
  @UndefinedIf("`component` is not 0, 1, 2 or 3")
  interface ComponentGatherOp extends GatherOp {
    /** The channel, from 0 to 3. */
    @Operand
    @Int32
    Value<Type> component();
  }

  /** Gathers the outcomes of depth comparisons. */
  interface DrefGatherOp extends GatherOp, DrefOp {}

  /** Gives one channel of the four texels around a coordinate. */
  @Op(name = "ImageGather", opcode = 96)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Where(members = "result", is = FourComponents.class)
  @Describe(member = "result", as = "That channel of each of the four texels.")
  @Example(
      """
      %r = spirv.ImageGather %texture, %uv, %channel : !spirv.sampled_image<!spirv.image<f32,
          Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba16f>>, vector<2xf32>, i32
          -> vector<4xf32>""")
  @Example(
      caption = "With an offset of its own for each of the four texels.",
      value =
          """
          %r = spirv.ImageGather %texture, %uv, %channel ["ConstOffsets"], %offsets
              : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
                NeedSampler, Rgba16f>>, vector<2xf32>, i32, !spirv.array<4 x vector<2xi32>>
              -> vector<4xf32>""")
  interface ImageGatherOp extends ComponentGatherOp {}

  /** Compares the four depths around a coordinate with a reference, and gives all four outcomes. */
  @Op(name = "ImageDrefGather", opcode = 97)
  @Requires(capabilities = Capability.SHADER)
  @Where(members = "result", is = FourComponents.class)
  @Describe(member = "result", as = "The outcome of each of the four comparisons.")
  @Example(
      """
      %r = spirv.ImageDrefGather %shadow, %uv, %depth : !spirv.sampled_image<!spirv.image<f32,
          Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, R32f>>, vector<2xf32>, f32
          -> vector<4xf32>""")
  interface ImageDrefGatherOp extends DrefGatherOp {}
}
