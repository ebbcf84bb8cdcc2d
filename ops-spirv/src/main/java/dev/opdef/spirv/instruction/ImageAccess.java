package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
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
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.AccessesStorageImage;
import dev.opdef.spirv.constraint.AllowsImageOperands;
import dev.opdef.spirv.constraint.FourComponents;
import dev.opdef.spirv.constraint.HasMemoryScope;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.NotImageDim;
import dev.opdef.spirv.constraint.NumberOrVector;
import dev.opdef.spirv.constraint.SamplerUse;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.FlagArguments;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.internal.instruction.Texels;
import dev.opdef.spirv.internal.rewrite.Volatility;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.ImageConditions;
import dev.opdef.spirv.rule.ImageDirectives;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.ImageType.ImageSamplerUse;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Instructions that read and write single texels, without a sampler. */
public interface ImageAccess {
  /** Touches an image at a coordinate. The image is its first operand. */
  @Group("Images")
  interface TexelOp extends SpirvOp {
    /** Where in the image, followed by the layer if it has layers. */
    @Operand
    @NumberOrVector
    Value<Type> coordinate();

    /** Flags such as {@code Lod} or {@code ConstOffset}, most of which take further operands. */
    @Attr
    Optional<Set<ImageOperands>> imageOperands();

    /** The operands that the flags take, starting with those of the lowest bit. */
    @Operand
    @AnySpirvType
    List<Value<Type>> operandArguments();

    /** Returns the type of the image, whether or not it comes with a sampler. */
    default ImageType imageType() {
      return Texels.imageOf(this);
    }

    /**
     * {@code operand_arguments} has two values for {@code Grad}, and one for each of {@code Bias},
     * {@code Lod}, {@code ConstOffset}, {@code Offset}, {@code ConstOffsets}, {@code Sample},
     * {@code MinLod}, {@code MakeTexelAvailable}, {@code MakeTexelVisible} and {@code Offsets}, in
     * that order.
     *
     * <p>{@code Bias} and {@code MinLod} take a float. {@code Lod} takes a float with a sampler,
     * and an integer without. {@code Grad} takes floats and {@code ConstOffset} or {@code Offset}
     * integers, one for each of the image's dimensions, a cube having three. {@code ConstOffsets}
     * and {@code Offsets} take an array, and the others an integer.
     *
     * <p>{@code Lod} and {@code Grad} exclude each other, and {@code Sample} needs a {@code
     * MultiSampled} image.
     */
    @Verify
    default void argumentsFitFlags(Diagnostics out) {
      FlagArguments.verify(
          imageType(),
          operand(0).type() instanceof SampledImageType,
          imageOperands().orElse(Set.of()),
          Values.typesOf(operandArguments()),
          out);
    }
  }

  /** Gives what an image holds at a coordinate. */
  interface TexelReadOp extends TexelOp {
    /** The texel, with its channels in the order red, green, blue and alpha. */
    @Result
    Value<?> result();

    /** Returns the type of what is read: the result's, or a part of it for a sparse image. */
    default Type texelType() {
      return result().type();
    }

    /** Returns the type that the builder gives to what is read. */
    default Type defaultTexelType() {
      return Texels.vectorOf(imageType());
    }

    /**
     * By default the texel is four components of the image's sampled type, or one for a depth
     * comparison that is filtered.
     */
    @Infer(verified = false)
    default Type defaultResultType() {
      return defaultTexelType();
    }

    /**
     * The texel's components have the image's sampled type, signedness aside, unless that is {@code
     * none}.
     */
    @Verify
    default void readsSampledType(Diagnostics out) {
      Texels.requireSampledType("result", texelType(), imageType(), out);
    }
  }

  /** Reads one texel as it is stored. */
  @Order({"image", "coordinate"})
  @Format(
      value =
          """
              $image `,` $coordinate custom<ImageOperands>($image_operands) (`,`
              $operand_arguments^)? attr-dict `:` type(operands) `->` qualified(type($result))""",
      custom = ImageDirectives.class)
  interface DirectReadOp extends TexelReadOp {
    /** The image to read, without a sampler. */
    @Operand
    Value<ImageType> image();
  }

  /** Reads one texel of an image that is meant for sampling. */
  @Pure
  @Where(members = "coordinate", is = IntegerOrVector.class)
  @NotImageDim(Dim.CUBE)
  @SamplerUse(ImageSamplerUse.NEED_SAMPLER)
  @AllowsImageOperands(ImageOperands.LOD)
  interface FetchOp extends DirectReadOp {}

  /** Reads one texel of a storage image or an input attachment. */
  @Reads("image")
  @SamplerUse({ImageSamplerUse.SAMPLER_UNKNOWN, ImageSamplerUse.NO_SAMPLER})
  @AllowsImageOperands(ImageOperands.LOD)
  @AccessesStorageImage
  @HasMemoryScope
  @Expects(
      when = ImageConditions.StorageWithoutFormat.class,
      capabilities = Capability.STORAGE_IMAGE_READ_WITHOUT_FORMAT)
  interface StorageReadOp extends DirectReadOp, ConditionallyVolatile {

    /** It is volatile by its flags, or if the image is decorated so. */
    @Override
    default boolean isVolatileAccess() {
      return !Collections.disjoint(
              imageOperands().orElse(Set.of()),
              Set.of(ImageOperands.VOLATILE_TEXEL, ImageOperands.MAKE_TEXEL_VISIBLE))
          || Volatility.ofHandle(image());
    }
  }

  /** Reads one texel of a sampled image by its integer coordinate, unfiltered. */
  @Op(name = "ImageFetch", opcode = 95)
  @Where(members = "result", is = FourComponents.class)
  @Example(
      """
      %r = spirv.ImageFetch %image, %xy : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>""")
  @Example(
      caption = "At a level of detail.",
      value =
          """
      %r = spirv.ImageFetch %image, %xy ["Lod"], %level : !spirv.image<f32, Dim2D, NoDepth,
          NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32 -> vector<4xf32>""")
  interface ImageFetchOp extends FetchOp {}

  /** Reads one texel of a storage image, or of an input attachment. */
  @Op(name = "ImageRead", opcode = 98)
  @Where(members = "result", is = NumberOrVector.class)
  @Example(
      """
      %r = spirv.ImageRead %image, %xy : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NoSampler, Rgba16f>, vector<2xi32> -> vector<4xf32>""")
  @Example(
      caption = "One sample of a multisampled image.",
      value =
          """
          %r = spirv.ImageRead %image, %xy ["Sample"], %sample
              : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba16f>,
                vector<2xi32>, i32 -> vector<4xf32>""")
  interface ImageReadOp extends StorageReadOp {}

  /** Writes one texel of a storage image. */
  @Op(name = "ImageWrite", opcode = 99)
  @Order({"image", "coordinate", "texel"})
  @Writes("image")
  @SamplerUse({ImageSamplerUse.SAMPLER_UNKNOWN, ImageSamplerUse.NO_SAMPLER})
  @NotImageDim(Dim.SUBPASS_DATA)
  @AllowsImageOperands(ImageOperands.LOD)
  @AccessesStorageImage
  @HasMemoryScope
  @Expects(
      when = ImageConditions.StorageWithoutFormat.class,
      capabilities = Capability.STORAGE_IMAGE_WRITE_WITHOUT_FORMAT)
  @Format(
      value =
          """
              $image `,` $coordinate `,` $texel custom<ImageOperands>($image_operands) (`,`
              $operand_arguments^)? attr-dict `:` type(operands)""",
      custom = ImageDirectives.class)
  @Example(
      """
      spirv.ImageWrite %image, %xy, %color : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NoSampler, Rgba16f>, vector<2xi32>, vector<4xf32>""")
  @Example(
      caption = "With an image operand.",
      value =
          """
          spirv.ImageWrite %image, %xy, %color ["Sample"], %sample
              : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba16f>,
                vector<2xi32>, vector<4xf32>, i32""")
  interface ImageWriteOp extends TexelOp {
    /** The storage image to write to. */
    @Operand
    Value<ImageType> image();

    /** What to write. */
    @Operand
    @NumberOrVector
    Value<Type> texel();

    /**
     * The components of {@code texel} have the image's sampled type, signedness aside, unless that
     * is {@code none}.
     */
    @Verify
    default void writesSampledType(Diagnostics out) {
      Texels.requireSampledType("texel", texel().type(), imageType(), out);
    }
  }

  /** Gives a pointer to a texel, for atomics alone. */
  @Group("Images")
  @Pure
  interface TexelAddressOp extends SpirvOp {
    /** The pointer to the image. */
    @Operand
    Value<PointerLikeType> image();

    /** Where in the image. */
    @Operand
    @IntegerOrVector
    Value<Type> coordinate();

    /** The sample; 0 unless the image is multisampled. */
    @Operand
    @SpirvInteger
    Value<Type> sample();

    /** The pointer to the texel. */
    @Result
    Value<PointerLikeType> result();

    /** The result is in the storage class {@code Image}. */
    @Verify
    default void leadsIntoImage(Diagnostics out) {
      Pointers.requireIn("result", result().type(), out, StorageClass.IMAGE);
    }
  }

  /** Gives a pointer through which atomics can change one texel. */
  @Op(name = "ImageTexelPointer", opcode = 60)
  @Example(
      """
      %r = spirv.ImageTexelPointer %image, %xy, %sample : !spirv.ptr<!spirv.image<i32, Dim2D,
          NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>, vector<2xi32>,
          i32 -> !spirv.ptr<i32, Image>""")
  interface ImageTexelPointerOp extends TexelAddressOp, ValueOp {
    /** {@code image} is a typed pointer to an image. */
    @Infer(verified = false)
    default Type defaultResultType(Diagnostics out) {
      if (Pointers.pointeeOf(image().type(), out) instanceof ImageType pointee) {
        return PointerType.of(Components.typeOf(Texels.vectorOf(pointee)), StorageClass.IMAGE);
      }
      throw out.error("image must be a pointer to an image, but is '" + image().type() + "'");
    }

    /**
     * If the result is typed, it leads to the image's sampled type, or to a vector for the atomics
     * on vectors.
     */
    @Verify
    default void leadsToSampledType(Diagnostics out) {
      Type expected = Pointers.pointeeOf(defaultResultType(out), out);
      out.require(
          !(result().type() instanceof PointerType typed)
              || typed.pointeeType().equals(expected)
              || typed.pointeeType() instanceof VectorType,
          "result must lead to the image's sampled type '%s', but is '%s'",
          expected,
          result().type());
    }
  }

  /** Gives a pointer for atomics to one texel of an image that an untyped pointer leads to. */
  @Op(name = "EXT.UntypedImageTexelPointer", opcode = 5126)
  @Specification(ExtensionPages.EXT_DESCRIPTOR_HEAP)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
  @Order({"image_type"})
  @Format("qualified($image_type) `,` operands attr-dict `:` type(operands) `->` type(results)")
  @Example(
      """
      %r = spirv.EXT.UntypedImageTexelPointer
          !spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, %image,
          %xy, %sample : !spirv.untyped_ptr<UniformConstant>, vector<2xi32>, i32
          -> !spirv.untyped_ptr<Image>""")
  interface ExtUntypedImageTexelPointerOp extends TexelAddressOp {
    /** What the pointer is taken to lead to. */
    @Attr
    ImageType imageType();

    /** By default the result is an untyped pointer into an image. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return SpirvTypes.untypedPtr(StorageClass.IMAGE, TypeDecorations.NONE);
    }
  }

  /**
   * Reads which color fragment each sample of a compressed multisampled texel uses, four bits a
   * sample.
   */
  @Op(name = "AMD.FragmentMaskFetch", opcode = 5011)
  @Specification(ExtensionPages.AMD_SHADER_FRAGMENT_MASK)
  @Group("Images")
  @Requires(
      capabilities = Capability.FRAGMENT_MASK_AMD,
      extensions = Extension.SPV_AMD_SHADER_FRAGMENT_MASK)
  @Pure
  @Describe(
      member = "result",
      as = "Four bits for each sample, the first in the lowest, which number its color fragment.")
  @Example(
      """
      %r = spirv.AMD.FragmentMaskFetch %image, %xy : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          MultiSampled, NeedSampler, Unknown>, vector<2xi32> -> i32""")
  interface AmdFragmentMaskFetchOp extends ValueOp, Int32AnswerOp {
    /** A multisampled image. */
    @Operand
    @AnyOf({ImageType.class, SampledImageType.class})
    Value<Type> image();

    /** Where in the image. */
    @Operand
    @IntegerOrVector
    Value<Type> coordinate();
  }

  /** Reads one color fragment of a compressed multisampled texel. */
  @Op(name = "AMD.FragmentFetch", opcode = 5012)
  @Specification(ExtensionPages.AMD_SHADER_FRAGMENT_MASK)
  @Group("Images")
  @Requires(
      capabilities = Capability.FRAGMENT_MASK_AMD,
      extensions = Extension.SPV_AMD_SHADER_FRAGMENT_MASK)
  @Pure
  @Example(
      """
      %r = spirv.AMD.FragmentFetch %image, %xy, %index : !spirv.image<f32, Dim2D, NoDepth,
          NonArrayed, MultiSampled, NeedSampler, Unknown>, vector<2xi32>, i32 -> vector<4xf32>""")
  interface AmdFragmentFetchOp extends ValueOp {
    /** A multisampled image. */
    @Operand
    @AnyOf({ImageType.class, SampledImageType.class})
    Value<Type> image();

    /** Where in the image. */
    @Operand
    @IntegerOrVector
    Value<Type> coordinate();

    /** The number of the color fragment, as the mask gives it. */
    @Operand
    @Int32
    Value<Type> fragmentIndex();

    /** Its color. */
    @Result
    @FourComponents
    Value<Type> result();

    /** By default the result is four components of the image's sampled type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Texels.vectorOf(Texels.imageOf(this));
    }
  }
}
