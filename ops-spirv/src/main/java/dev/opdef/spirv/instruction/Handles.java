package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.Conversions.CastOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.binary.HandleWidths;
import dev.opdef.spirv.type.HandleType.SamplerType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.SampledImageType;

/** Conversions between images or samplers and the integers that stand for them in bindless code. */
public interface Handles {
  /** Turns a handle into what it stands for. */
  @Where(members = "operand", is = IntegerOrVector.class)
  @Describe(member = "operand", as = "The integer that the client has made for the resource.")
  interface FromHandleOp extends CastOp {}

  /** Turns a handle into an image. */
  interface ToImageOp extends FromHandleOp {
    /** The image that it stands for. */
    @Override
    @Result
    Value<ImageType> result();
  }

  /** Turns a handle into a sampler. */
  interface ToSamplerOp extends FromHandleOp {
    /** The sampler that it stands for. */
    @Override
    @Result
    Value<SamplerType> result();

    /** The result is a {@code !spirv.sampler}. */
    @Infer
    default Type resultType() {
      return SpirvTypes.sampler();
    }
  }

  /** Turns a handle into an image with its sampler. */
  interface ToSampledImageOp extends FromHandleOp {
    /** The image and sampler that it stands for. */
    @Override
    @Result
    Value<SampledImageType> result();
  }

  /** Gives the image that a bindless handle stands for. */
  @Op(name = "NV.ConvertUToImage", opcode = 5391)
  @Specification(ExtensionPages.NV_BINDLESS_TEXTURE)
  @BinaryRule(value = HandleWidths.RULE, brokenIf = HandleWidths.Differs.class)
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  @Example(
      """
      %r = spirv.NV.ConvertUToImage %handle : i64 to
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>""")
  interface NvConvertUToImageOp extends ToImageOp {}

  /** Gives the sampler that a bindless handle stands for. */
  @Op(name = "NV.ConvertUToSampler", opcode = 5392)
  @Specification(ExtensionPages.NV_BINDLESS_TEXTURE)
  @BinaryRule(value = HandleWidths.RULE, brokenIf = HandleWidths.Differs.class)
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  @Example("%r = spirv.NV.ConvertUToSampler %handle : i64 to !spirv.sampler")
  interface NvConvertUToSamplerOp extends ToSamplerOp {}

  /** Gives the image and sampler that a bindless handle stands for. */
  @Op(name = "NV.ConvertUToSampledImage", opcode = 5395)
  @Specification(ExtensionPages.NV_BINDLESS_TEXTURE)
  @BinaryRule(value = HandleWidths.RULE, brokenIf = HandleWidths.Differs.class)
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  @Example(
      """
      %r = spirv.NV.ConvertUToSampledImage %handle : i64 to !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>""")
  interface NvConvertUToSampledImageOp extends ToSampledImageOp {}

  /** Gives the image that a kernel's handle stands for. */
  @Op(name = "INTEL.ConvertHandleToImage", opcode = 6529)
  @Requires(capabilities = Capability.BINDLESS_IMAGES_INTEL)
  @Example(
      """
      %r = spirv.INTEL.ConvertHandleToImage %handle : i64 to
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>""")
  interface IntelConvertHandleToImageOp extends ToImageOp {}

  /** Gives the sampler that a kernel's handle stands for. */
  @Op(name = "INTEL.ConvertHandleToSampler", opcode = 6530)
  @Requires(capabilities = Capability.BINDLESS_IMAGES_INTEL)
  @Example("%r = spirv.INTEL.ConvertHandleToSampler %handle : i64 to !spirv.sampler")
  interface IntelConvertHandleToSamplerOp extends ToSamplerOp {}

  /** Gives the image and sampler that a kernel's handle stands for. */
  @Op(name = "INTEL.ConvertHandleToSampledImage", opcode = 6531)
  @Requires(capabilities = Capability.BINDLESS_IMAGES_INTEL)
  @Example(
      """
      %r = spirv.INTEL.ConvertHandleToSampledImage %handle : i64 to !spirv.sampled_image<
          !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>""")
  interface IntelConvertHandleToSampledImageOp extends ToSampledImageOp {}

  /** Gives the bindless handle of an image or a sampler. */
  @Group("Conversions")
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  @Pure
  interface ToHandleOp extends ValueOp {
    /** The integer that stands for it. */
    @Result
    @IntegerOrVector
    Value<Type> result();
  }

  /** Gives the bindless handle of an image. */
  @Op(name = "NV.ConvertImageToU", opcode = 5393)
  @Specification(ExtensionPages.NV_BINDLESS_TEXTURE)
  @BinaryRule(value = HandleWidths.RULE, brokenIf = HandleWidths.Differs.class)
  @Example(
      """
      %r = spirv.NV.ConvertImageToU %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Unknown> -> i64""")
  interface NvConvertImageToUOp extends ToHandleOp {
    /** The image whose handle is wanted. */
    @Operand
    Value<ImageType> operand();
  }

  /** Gives the bindless handle of a sampler. */
  @Op(name = "NV.ConvertSamplerToU", opcode = 5394)
  @Specification(ExtensionPages.NV_BINDLESS_TEXTURE)
  @BinaryRule(value = HandleWidths.RULE, brokenIf = HandleWidths.Differs.class)
  @Example("%r = spirv.NV.ConvertSamplerToU %sampler : !spirv.sampler -> i64")
  interface NvConvertSamplerToUOp extends ToHandleOp {
    /** The sampler whose handle is wanted. */
    @Operand
    Value<SamplerType> operand();
  }

  /** Gives the bindless handle of an image with its sampler. */
  @Op(name = "NV.ConvertSampledImageToU", opcode = 5396)
  @Specification(ExtensionPages.NV_BINDLESS_TEXTURE)
  @BinaryRule(value = HandleWidths.RULE, brokenIf = HandleWidths.Differs.class)
  @Example(
      """
      %r = spirv.NV.ConvertSampledImageToU %texture : !spirv.sampled_image<!spirv.image<f32, Dim2D,
          NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>> -> i64""")
  interface NvConvertSampledImageToUOp extends ToHandleOp {
    /** The image and sampler whose handle is wanted. */
    @Operand
    Value<SampledImageType> operand();
  }
}
