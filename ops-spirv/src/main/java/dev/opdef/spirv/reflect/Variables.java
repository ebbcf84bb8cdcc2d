package dev.opdef.spirv.reflect;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.binary.UniqueNames;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.HandleType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Describes global variables. */
final class Variables {
  private final Layouts layouts;

  Variables(Layouts layouts) {
    this.layouts = layouts;
  }

  static StorageClass storageOf(GlobalVariableOp variable) {
    return ((PointerLikeType) variable.type()).storageClass();
  }

  /** An untyped pointer need not say what it leads to. */
  private static Type contentOf(GlobalVariableOp variable) {
    return variable.type() instanceof PointerType pointer
        ? pointer.pointeeType()
        : variable.dataType().orElse(NoneType.NONE);
  }

  private static String nameOf(GlobalVariableOp variable) {
    return UniqueNames.debugName(variable.symName());
  }

  StageVariable inStage(GlobalVariableOp variable) {
    return inStage(
        nameOf(variable), contentOf(variable), Decorations.of(variable), Diagnostics.of(variable));
  }

  private StageVariable inStage(String name, Type type, Decorations decorations, Diagnostics out) {
    List<StageVariable> members = new ArrayList<>();
    if (Layouts.elementOf(type) instanceof StructType struct) {
      for (StructMember member : layouts.membersOf(struct, out)) {
        members.add(inStage(member.name().orElse(""), member.type(), Decorations.of(member), out));
      }
    }
    return new StageVariable(
        name,
        type,
        decorations.number(Decoration.LOCATION),
        decorations.number(Decoration.COMPONENT).orElse(0),
        decorations.builtIn(),
        members);
  }

  BlockVariable asBlock(GlobalVariableOp variable) {
    return new BlockVariable(
        nameOf(variable), layoutOf(variable).orElse(new BlockLayout("", List.of())));
  }

  private Optional<BlockLayout> layoutOf(GlobalVariableOp variable) {
    return Layouts.elementOf(contentOf(variable)) instanceof StructType struct
        ? Optional.of(layouts.of(struct, Diagnostics.of(variable)))
        : Optional.empty();
  }

  Descriptor asDescriptor(GlobalVariableOp variable, int binding) {
    Diagnostics out = Diagnostics.of(variable);
    Type element = Layouts.elementOf(contentOf(variable));
    DescriptorKind kind = kindOf(storageOf(variable), element, out);
    boolean isStorage =
        switch (kind) {
          case STORAGE_BUFFER, STORAGE_IMAGE, STORAGE_TEXEL_BUFFER, TENSOR -> true;
          default -> false;
        };
    return new Descriptor(
        nameOf(variable),
        variable.descriptorSet().orElse(0),
        binding,
        kind,
        layouts.countOf(contentOf(variable), out),
        element,
        layoutOf(variable),
        !isWholly(Decoration.NON_READABLE, variable, element),
        isStorage && !isWholly(Decoration.NON_WRITABLE, variable, element),
        Decorations.of(variable).number(Decoration.INPUT_ATTACHMENT_INDEX));
  }

  /** Some compilers decorate a buffer's variable, and others each of its members. */
  private static boolean isWholly(Decoration decoration, GlobalVariableOp variable, Type element) {
    return Decorations.of(variable).has(decoration)
        || (element instanceof StructType struct
            && !struct.members().isEmpty()
            && struct.members().stream().allMatch(each -> each.decorations().has(decoration)));
  }

  private static DescriptorKind kindOf(StorageClass storage, Type type, Diagnostics out) {
    if (storage == StorageClass.STORAGE_BUFFER) {
      return DescriptorKind.STORAGE_BUFFER;
    } else if (storage == StorageClass.UNIFORM) {
      return type instanceof StructType struct && struct.decorations().has(Decoration.BUFFER_BLOCK)
          ? DescriptorKind.STORAGE_BUFFER
          : DescriptorKind.UNIFORM_BUFFER;
    } else if (type instanceof ImageType image) {
      return kindOf(image);
    } else if (type instanceof SampledImageType sampled) {
      return sampled.imageType().dim() == Dim.BUFFER
          ? DescriptorKind.UNIFORM_TEXEL_BUFFER
          : DescriptorKind.COMBINED_IMAGE_SAMPLER;
    } else if (type instanceof HandleType.SamplerType) {
      return DescriptorKind.SAMPLER;
    } else if (type instanceof HandleType.AccelerationStructureType) {
      return DescriptorKind.ACCELERATION_STRUCTURE;
    } else if (type instanceof ArmTensorType) {
      return DescriptorKind.TENSOR;
    }
    throw out.error("has a binding, but Vulkan has no descriptor for '" + type + "'");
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
