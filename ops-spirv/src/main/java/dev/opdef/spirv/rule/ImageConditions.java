package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.Operation;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.ImageFormat;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.instruction.ImageAccess;
import dev.opdef.spirv.instruction.ImageProcessing;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.type.HandleType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.SampledImageType;
import java.util.OptionalLong;
import java.util.Set;

/** Conditions on images, and on the ops that use them. */
public final class ImageConditions {
  private ImageConditions() {}

  /** Holds for a 1D storage image. */
  @Constraint("a 1D storage image")
  public record Storage1D() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image && isStorage(image) && image.dim() == Dim.DIM_1D;
    }
  }

  /** Holds for a rectangular storage image. */
  @Constraint("a rectangular storage image")
  public record StorageRect() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image && isStorage(image) && image.dim() == Dim.RECT;
    }
  }

  /** Holds for a storage texel buffer. */
  @Constraint("a storage texel buffer")
  public record StorageBuffer() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image && isStorage(image) && image.dim() == Dim.BUFFER;
    }
  }

  /** Holds for a storage array of cubes. */
  @Constraint("a storage array of cubes")
  public record StorageCubeArray() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image && isStorage(image) && isCubeArray(image);
    }
  }

  /** Holds for a multisampled storage image. */
  @Constraint("a multisampled storage image")
  public record StorageMultisample() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image
          && isStorage(image)
          && image.sampling() == ImageType.ImageSampling.MULTI_SAMPLED;
    }
  }

  /** Holds for a multisampled storage array. */
  @Constraint("a multisampled storage array")
  public record StorageMultisampleArray() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image
          && image.arrayed() == ImageType.ImageArrayed.ARRAYED
          && new StorageMultisample().holdsFor(image);
    }
  }

  /** Holds for a storage image of unknown format. */
  @Constraint("a storage image of unknown format")
  public record StorageWithoutFormat() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image
          && isStorage(image)
          && image.format() == ImageFormat.UNKNOWN;
    }
  }

  /** Holds for a sampled array of cubes. */
  @Constraint("a sampled array of cubes")
  public record SampledCubeArray() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image
          && image.samplerUse() == ImageType.ImageSamplerUse.NEED_SAMPLER
          && isCubeArray(image);
    }
  }

  /** Holds for a texel buffer with a sampler. */
  @Constraint("a texel buffer with a sampler")
  public record SampledBuffer() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof SampledImageType sampled && sampled.imageType().dim() == Dim.BUFFER;
    }
  }

  /** Holds for texels of 64-bit integers. */
  @Constraint("texels of 64-bit integers")
  public record OfInt64() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image
          && new NumberConditions.Int64().holdsFor(image.sampledType());
    }
  }

  /** Holds for texels of f16. */
  @Constraint("texels of f16")
  public record OfFloat16() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image && image.sampledType() == FloatType.F16;
    }
  }

  /** Holds for an image with an access qualifier. */
  @Constraint("an image with an access qualifier")
  public record OfKernel() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType image && image.access().isPresent();
    }
  }

  /** Holds for an image or a sampler. */
  @Constraint("an image or a sampler")
  public record Handle() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof ImageType
          || type instanceof SampledImageType
          || type instanceof HandleType.SamplerType;
    }
  }

  /** Holds for the operand Lod or Bias. */
  @Constraint("the operand Lod or Bias")
  public record WithLevel() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Set<ImageOperands> flags = ((ImageAccess.TexelOp) op).imageOperands().orElse(Set.of());
      return flags.contains(ImageOperands.LOD) || flags.contains(ImageOperands.BIAS);
    }
  }

  /** Holds for the constant mode 0. */
  @Constraint("the constant mode 0")
  public record LinearGather() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return gatherMode(op).equals(OptionalLong.of(0));
    }
  }

  /** Holds for another constant mode. */
  @Constraint("another constant mode")
  public record ExtendedGather() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return gatherMode(op).orElse(0) != 0;
    }
  }

  private static boolean isStorage(ImageType image) {
    return image.samplerUse() == ImageType.ImageSamplerUse.NO_SAMPLER
        && image.dim() != Dim.SUBPASS_DATA
        && image.dim() != Dim.TILE_IMAGE_DATA_EXT;
  }

  private static boolean isCubeArray(ImageType image) {
    return image.dim() == Dim.CUBE && image.arrayed() == ImageType.ImageArrayed.ARRAYED;
  }

  private static OptionalLong gatherMode(Operation op) {
    return Constants.integerOf(((ImageProcessing.QcomImageGatherOp) op).mode());
  }
}
