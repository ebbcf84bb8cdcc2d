package dev.opdef.spirv.internal;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.reflect.DescriptorKind;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.HandleType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells what a global variable holds: one thing or arrays of them, and of which kind. */
public final class Resources {
  private Resources() {}

  /** Returns a type's arrays, the outermost first. */
  public static List<CompositeType> arraysOf(Type type) {
    List<CompositeType> arrays = new ArrayList<>();
    for (Type each = type; isArray(each); each = ((CompositeType) each).partType(0)) {
      arrays.add((CompositeType) each);
    }
    return arrays;
  }

  /** Returns a type without the arrays around it. */
  public static Type elementOf(Type type) {
    return isArray(type) ? elementOf(((CompositeType) type).partType(0)) : type;
  }

  private static boolean isArray(Type type) {
    return type instanceof ArrayType || type instanceof RuntimeArrayType;
  }

  /** Returns how Vulkan binds a type, or arrays of it, in a storage class. */
  public static Optional<DescriptorKind> kindOf(Type content, StorageClass storage) {
    Type type = elementOf(content);
    if (storage == StorageClass.STORAGE_BUFFER) {
      return Optional.of(DescriptorKind.STORAGE_BUFFER);
    } else if (storage == StorageClass.UNIFORM) {
      return Optional.of(
          type instanceof StructType struct && struct.decorations().has(Decoration.BUFFER_BLOCK)
              ? DescriptorKind.STORAGE_BUFFER
              : DescriptorKind.UNIFORM_BUFFER);
    } else if (type instanceof ImageType image) {
      return Optional.of(kindOf(image));
    } else if (type instanceof SampledImageType sampled) {
      return Optional.of(
          sampled.imageType().dim() == Dim.BUFFER
              ? DescriptorKind.UNIFORM_TEXEL_BUFFER
              : DescriptorKind.COMBINED_IMAGE_SAMPLER);
    } else if (type instanceof HandleType.SamplerType) {
      return Optional.of(DescriptorKind.SAMPLER);
    } else if (type instanceof HandleType.AccelerationStructureType) {
      return Optional.of(DescriptorKind.ACCELERATION_STRUCTURE);
    }
    return type instanceof ArmTensorType ? Optional.of(DescriptorKind.TENSOR) : Optional.empty();
  }

  private static DescriptorKind kindOf(ImageType image) {
    boolean direct = image.samplerUse() == ImageType.ImageSamplerUse.NO_SAMPLER;
    return switch (image.dim()) {
      case SUBPASS_DATA -> DescriptorKind.INPUT_ATTACHMENT;
      case BUFFER ->
          direct ? DescriptorKind.STORAGE_TEXEL_BUFFER : DescriptorKind.UNIFORM_TEXEL_BUFFER;
      default -> direct ? DescriptorKind.STORAGE_IMAGE : DescriptorKind.SAMPLED_IMAGE;
    };
  }
}
